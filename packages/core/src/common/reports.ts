import * as z from "zod/mini";
import { wordSchema } from "../myscrabble/board.ts";
import type { Pair, Seat } from "../players.ts";
import { doc, flagSchema, type Infer, listUpTo, scoreSchema, textsSchema, textUpTo } from "../schema.ts";

/* What the statistics, results, reviews and high scores of all games have in common. */

/** How many words a result keeps. */
export const KEPT_WORDS = 5;

const TABLE_LENGTH = 10;

const keptWordSchema = z.object({ word: wordSchema, score: scoreSchema });

/** A seat's play in a few figures, for its result. */
export const resultFiguresSchema = z.object({
  score: doc(scoreSchema, "What par is counted in: shots, or points."),
  figure: doc(
    z.optional(z.number().check(z.gte(0))),
    "What is charted over time. Left out where it would say nothing of the player's skill.",
  ),
  words: doc(z.optional(listUpTo(KEPT_WORDS, keptWordSchema)), "The best few."),
  list: doc(z.optional(textUpTo(100)), "The id of their word list. Older results have none."),
});
export interface ResultFigures extends Infer<typeof resultFiguresSchema> {}

/** What any game's statistics have besides its sides. */
export const STATS_FIELDS = {
  time: doc(z.number(), "Milliseconds since play began."),
  unranked: doc(textsSchema, "Why the game cannot set a high score; empty if it can."),
  solo: doc(flagSchema, "Present when the second seat never plays: in a puzzle, or as a mere target."),
};

/** What a review says of any move. */
export const STEP_FIELDS = {
  number: doc(z.int(), "From 1."),
  cost: doc(
    z.number(),
    "How much worse than the best move it was, on what could be known then, in hits or points. Never negative.",
  ),
  luck: doc(z.number(), "What chance gave, above or below what was to be expected."),
  comment: doc(z.string(), "All of this in a sentence or two."),
};

/** What a review says of a whole game. */
export const REVIEW_FIELDS = {
  costliest: doc(z.array(z.int()), "The numbers of up to three steps, the costliest first."),
  summary: doc(textsSchema, "A few sentences that separate skill from luck and name the costliest moves."),
};

/** What every game's high score has. */
export interface Score {
  readonly gameId: string;
  /** The settings for which high scores are kept apart. */
  readonly settings: object;
  /** When the game ended, in ISO 8601. */
  readonly date: string;
}

/** The best games at one choice of settings, best first. A table never mixes the games of a union. */
export type TableOf<Entry extends Score> = Entry extends unknown
  ? { readonly settings: Entry["settings"]; readonly scores: readonly Entry[] }
  : never;

/** One way to rank high scores. */
interface RankingRule<Entry> {
  /** Whether a game has a place in this ranking. Every game has, if left out. */
  counts?(entry: Entry): boolean;
  /** Below 0 if the first is the better. */
  compare(a: Entry, b: Entry): number;
}

/** A game's statistics without the fields that are worked out alike for all games. */
type OwnStats<Stats> = Stats extends unknown ? Omit<Stats, keyof typeof STATS_FIELDS> : never;

/** How a game is measured. */
export interface Scoring<State, View, Stats extends object, Entry extends Score> {
  /** How many shots or letters a seat has played. */
  playsBy(state: State, seat: Seat): number;
  /** Each side in figures, given each seat's milliseconds on turn. */
  stats(state: State, times: Pair<number>): OwnStats<Stats>;
  figures(state: State, seat: Seat): ResultFigures;
  /** Whether a `score` beats par by being above it or below it. */
  readonly beatsPar: "above" | "below";
  /** The reasons for being unranked that only this game has, each to follow "it had". */
  ownUnrankedReasons(game: State | View): string[];
  /** They are the first seat's, against the computer. */
  readonly highScores: {
    /** The usual one comes first. No two games share a name. */
    readonly rankings: Readonly<Record<string, RankingRule<Entry>>>;
    /** What tells this game's table from the others. */
    category(game: State | View): Entry["settings"];
    /** The entry of a game that has ended, if it earns one. */
    entry(state: State, stats: Stats, stamp: Pick<Score, "gameId" | "date">): Entry | undefined;
  };
}

function keyOf(settings: object): string {
  return JSON.stringify(settings, Object.keys(settings).sort());
}

/** One table for each choice of settings, the latest played first. */
export function rankedTables<Entry extends Score>(
  scores: readonly Entry[],
  rule: RankingRule<Entry>,
): TableOf<Entry>[] {
  const tables = new Map<string, { readonly settings: object; scores: Entry[] }>();
  for (const score of scores.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date))) {
    if (rule.counts?.(score) === false) continue;
    const key = keyOf(score.settings);
    const table = tables.get(key) ?? { settings: score.settings, scores: [] };
    table.scores.push(score);
    tables.set(key, table);
  }
  // Reversed, so that of two equal games the earlier keeps its place.
  for (const table of tables.values())
    table.scores = table.scores.reverse().sort(rule.compare).slice(0, TABLE_LENGTH);
  return [...tables.values()] as TableOf<Score>[] as TableOf<Entry>[];
}

/** The tables with that of these settings first, even if it is still empty. */
export function withTableFirst<Table extends TableOf<Score>>(
  tables: readonly Table[],
  settings: Table["settings"],
): Table[] {
  const found = tables.find((table) => keyOf(table.settings) === keyOf(settings));
  const empty: TableOf<Score> = { settings, scores: [] };
  return [found ?? (empty as Table), ...tables.filter((table) => table !== found)];
}
