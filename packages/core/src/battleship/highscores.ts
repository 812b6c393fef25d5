import { isLevel } from "../levels.ts";
import { type RankingRule, rankedTables, type TableOf, withTableFirst } from "../score-tables.ts";
import { pickSettings } from "../setting.ts";
import { RULE_SETS } from "./rule-sets.ts";
import { CATEGORY_SETTINGS, type ScoreCategory } from "./settings.ts";
import type { BattleshipState } from "./state.ts";
import type { BattleshipStats } from "./stats.ts";

/** What high scores can be ranked by. */
export const RANKINGS = ["time", "accuracy", "shots"] as const;
/** One of {@link RANKINGS}. */
export type Ranking = (typeof RANKINGS)[number];

/** A ranked game that was played to the last ship. */
export interface HighScore {
  readonly gameId: string;
  readonly settings: ScoreCategory;
  readonly won: boolean;
  readonly shots: number;
  readonly hits: number;
  readonly accuracy: number;
  /** Milliseconds of battle. */
  readonly time: number;
  /** When it ended, in ISO 8601. */
  readonly date: string;
}

/** The best games of one category, best first. */
export type ScoreTable = TableOf<HighScore>;

export const RANKING_RULES: Record<Ranking, RankingRule<HighScore>> = {
  time: { counts: ({ won }) => won, compare: (a, b) => a.time - b.time || a.shots - b.shots },
  accuracy: {
    compare: (a, b) => b.accuracy - a.accuracy || Number(b.won) - Number(a.won) || a.time - b.time,
  },
  shots: { counts: ({ won }) => won, compare: (a, b) => a.shots - b.shots || a.time - b.time },
};

/** `standard 10x10, square map, normal`, and `ships apart` where that is a choice. */
export function describeCategory({ rules, size, map, opponent, touch }: ScoreCategory): string {
  const spacing = touch === false && RULE_SETS[rules].mayTouch ? ", ships apart" : "";
  return `${rules} ${size}x${size}, ${map} map, ${opponent}${spacing}`;
}

/** The player's entry for the high scores, if the game earns one. */
export function highScoreOf(
  state: BattleshipState,
  stats: BattleshipStats,
  stamp: Pick<HighScore, "gameId" | "date">,
): HighScore | undefined {
  if (state.ending !== "finished" || stats.unranked.length > 0) return undefined;
  const { shots, hits, accuracy } = stats.sides[0];
  const figures = { won: state.winner === 0, shots, hits, accuracy: accuracy ?? 0, time: stats.time };
  return { ...stamp, settings: pickSettings(CATEGORY_SETTINGS, state.settings), ...figures };
}

/** One table for each category, the latest played first. `time` and `shots` rank won games only. */
export function rankScores(scores: readonly HighScore[], by: Ranking): ScoreTable[] {
  return rankedTables(scores, RANKING_RULES[by]);
}

/** The tables with the present game's first, even if it has no record yet, unless it can never have one. */
export function presentCategoryFirst(tables: readonly ScoreTable[], present: ScoreCategory): ScoreTable[] {
  return isLevel(present.opponent)
    ? withTableFirst(tables, pickSettings(CATEGORY_SETTINGS, present))
    : [...tables];
}
