import {
  type AnyRanking,
  type AnyScoreTable,
  gameOfRanking,
  rankedTables,
  rulesOf,
  settingsMarked,
} from "@gridplay/core";
import { withStoreErrors } from "../errors.ts";
import { FORMATS } from "../formats/games.ts";
import { validItems } from "../formats/saved.ts";
import { withNewSettings } from "../formats/settings.ts";
import type { Store } from "./store.ts";

/** A player's tables of high scores. A store keeps all games' scores together, and each game's schema picks its own. */
export async function readScoreTables(
  store: Store,
  player: string,
  by: AnyRanking,
): Promise<AnyScoreTable[]> {
  const game = gameOfRanking(by);
  const { settings, highScores } = rulesOf(game);
  const category = settingsMarked(settings, "splitsScores");
  const saved = await withStoreErrors(() => store.highScores(player));
  const scores = validItems(
    FORMATS[game].highScore,
    saved.map((score) => withNewSettings(score, category)),
  );
  const rule = highScores?.rankings[by];
  return rule ? rankedTables(scores, rule) : [];
}
