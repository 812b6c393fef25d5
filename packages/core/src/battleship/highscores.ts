import { isLevel } from "../common.ts";
import { pickSettings } from "../setting.ts";
import { BATTLESHIP_SETTINGS, CATEGORY_SETTINGS, type ScoreCategory } from "./settings.ts";
import type { BattleshipState } from "./state.ts";
import type { BattleshipStats } from "./stats.ts";

/** What high scores can be ranked by. */
export const RANKINGS = ["time", "accuracy", "shots"] as const;
/** One of {@link RANKINGS}. */
export type Ranking = (typeof RANKINGS)[number];

const TABLE_LENGTH = 10;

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
export interface ScoreTable {
  readonly settings: ScoreCategory;
  readonly scores: readonly HighScore[];
}

const BETTER_FIRST: Record<Ranking, (a: HighScore, b: HighScore) => number> = {
  time: (a, b) => a.time - b.time || a.shots - b.shots,
  shots: (a, b) => a.shots - b.shots || a.time - b.time,
  accuracy: (a, b) => b.accuracy - a.accuracy || Number(b.won) - Number(a.won) || a.time - b.time,
};

/** `standard 10x10, square map, normal`, and then any further setting that splits the scores and is not at its default. */
export function describeCategory(category: ScoreCategory): string {
  const { rules, size, map, opponent, ...others } = pickSettings(CATEGORY_SETTINGS, category);
  const unusual = Object.entries(others)
    .filter(([key, value]) => value !== BATTLESHIP_SETTINGS[key as keyof ScoreCategory].default)
    .map(([key, value]) => `${key}: ${value}`);
  return [`${rules} ${size}x${size}`, `${map} map`, opponent, ...unusual].join(", ");
}

function keyOf(category: ScoreCategory): string {
  return JSON.stringify(pickSettings(CATEGORY_SETTINGS, category));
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
  const categories = new Map<string, { settings: ScoreCategory; scores: HighScore[] }>();
  for (const score of scores.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date))) {
    if (!score.won && by !== "accuracy") continue;
    const key = keyOf(score.settings);
    const category = categories.get(key) ?? { settings: score.settings, scores: [] };
    category.scores.push(score);
    categories.set(key, category);
  }
  // Reversed, so that of two equal games the earlier keeps its place.
  return [...categories.values()].map((category) => ({
    settings: category.settings,
    scores: category.scores.reverse().sort(BETTER_FIRST[by]).slice(0, TABLE_LENGTH),
  }));
}

/** The tables with the present game's first, even if it has no record yet, unless it can never have one. */
export function presentCategoryFirst(tables: readonly ScoreTable[], present: ScoreCategory): ScoreTable[] {
  if (!isLevel(present.opponent)) return [...tables];
  const isPresent = ({ settings }: ScoreTable): boolean => keyOf(settings) === keyOf(present);
  return [
    tables.find(isPresent) ?? { settings: present, scores: [] },
    ...tables.filter((table) => !isPresent(table)),
  ];
}
