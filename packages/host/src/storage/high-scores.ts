import {
  type AnyRanking,
  type AnyScoreTable,
  type GameName,
  gameOfRanking,
  rankedTables,
  rulesOf,
  settingsMarked,
  type TypeOf,
} from "@gridplay/core";
import { FORMATS, validItems, withNewSettings, withStoreErrors } from "@gridplay/protocol";
import type { Store } from "./store.ts";

/** One game's high scores among the saved ones. A store keeps all games' together, and each game's schema picks its own. */
export function validScores(game: GameName, saved: readonly unknown[]): TypeOf<"highScore">[] {
  const category = settingsMarked(rulesOf(game).settings, "splitsScores");
  return validItems(
    FORMATS[game].highScore,
    saved.map((score) => withNewSettings(score, category)),
  );
}

/** A player's tables of high scores. */
export async function readScoreTables(
  store: Store,
  player: string,
  by: AnyRanking,
): Promise<AnyScoreTable[]> {
  const game = gameOfRanking(by);
  const scores = validScores(game, await withStoreErrors(() => store.highScores(player)));
  const rule = rulesOf(game).highScores?.rankings[by];
  return rule ? rankedTables(scores, rule) : [];
}
