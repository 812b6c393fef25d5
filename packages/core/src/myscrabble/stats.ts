import * as z from "zod/mini";
import { KEPT_WORDS, type Scoring, STATS_FIELDS } from "../common/reports.ts";
import { isLevel } from "../common/settings.ts";
import { perSeat, type Seat } from "../players.ts";
import { doc, gameIdSchema, type Infer, momentSchema, namedObject, pairOf, scoreSchema } from "../schema.ts";
import { pickSettings, savedFields, settingsMarked } from "../settings.ts";
import { type ScoredWord, scoredWordSchema } from "./board.ts";
import { type Play, playSchema } from "./events.ts";
import { MYSCRABBLE_SETTINGS } from "./settings.ts";
import type { MyScrabbleState } from "./state.ts";
import type { MyScrabbleView } from "./view.ts";
import { wordListMarkSchema } from "./word-list.ts";

const wordStatsSchema = namedObject("Wordplay", "How one player has played.", {
  name: z.string(),
  score: z.int(),
  moves: z.int(),
  words: z.int(),
  best: z.nullable(scoredWordSchema),
  time: doc(z.number(), "Milliseconds on turn."),
});

/** A MyScrabble game in figures. */
export const myScrabbleStatsSchema = z.object({
  game: z.literal("myscrabble"),
  sides: doc(pairOf(wordStatsSchema), "By seat."),
  ...STATS_FIELDS,
});
export interface MyScrabbleStats extends Infer<typeof myScrabbleStatsSchema> {}

/** The settings for which high scores are kept apart. */
const CATEGORY_SETTINGS = settingsMarked(MYSCRABBLE_SETTINGS, "splitsScores");

export const wordScoreSchema = namedObject("WordScore", "A ranked word game that was played to its end.", {
  gameId: gameIdSchema,
  settings: z.object({
    ...savedFields(CATEGORY_SETTINGS),
    wordList: doc(wordListMarkSchema.shape.name, "Its name, since another list gives other scores."),
  }),
  score: scoreSchema,
  against: doc(scoreSchema, "The computer's score."),
  bestMove: doc(
    z.object({ score: scoreSchema, words: playSchema.shape.words }),
    "The player's highest-scoring letter; no words and 0 points if none scored.",
  ),
  date: doc(momentSchema, "When it ended."),
}).check(z.refine(({ settings, score, bestMove }) => isLevel(settings.opponent) && bestMove.score <= score));
interface WordScore extends Infer<typeof wordScoreSchema> {}

export const wordScoreTableSchema = namedObject("WordScoreTable", "The best word games at some settings.", {
  settings: wordScoreSchema.shape.settings,
  scores: doc(z.array(wordScoreSchema), "The best first."),
});

/** The words that a seat has scored, in order. */
export function wordsOfSeat(moves: readonly Play[], seat: Seat): ScoredWord[] {
  return playsOf(moves, seat).flatMap(({ words }) => words);
}

function playsOf(moves: readonly Play[], seat: Seat): Play[] {
  return moves.filter((move) => move.seat === seat);
}

function bestFirst<Scored extends { readonly score: number }>(scored: Iterable<Scored>): Scored[] {
  return [...scored].sort((a, b) => b.score - a.score);
}

function marginOf({ score, against }: WordScore): number {
  return score - against;
}

function category({ settings, wordList }: MyScrabbleState | MyScrabbleView): WordScore["settings"] {
  return { ...pickSettings(CATEGORY_SETTINGS, settings), wordList: wordList.name };
}

/** How a word game is measured. */
export const MYSCRABBLE_SCORING = {
  playsBy: ({ moves }, seat) => playsOf(moves, seat).length,
  stats: (state, times) => ({
    game: "myscrabble",
    sides: perSeat((seat) => {
      const words = wordsOfSeat(state.moves, seat);
      return {
        name: state.names[seat],
        score: state.scores[seat],
        moves: playsOf(state.moves, seat).length,
        words: words.length,
        best: bestFirst(words)[0] ?? null,
        time: times[seat],
      };
    }),
  }),
  figures({ scores, moves, ending, wordList }, seat) {
    const scored = new Map(wordsOfSeat(moves, seat).map(({ word, score }) => [word, { word, score }]));
    return {
      score: scores[seat],
      ...(ending === "finished" && { figure: scores[seat] }),
      words: bestFirst(scored.values()).slice(0, KEPT_WORDS),
      ...(wordList.language && { list: wordList.id }),
    };
  },
  beatsPar: "above",
  ownUnrankedReasons: ({ settings, listChanged }) => [
    ...(settings.board ? ["a given board"] : []),
    ...(listChanged ? ["a change of word list"] : []),
  ],
  highScores: {
    rankings: {
      score: { compare: (a, b) => b.score - a.score || marginOf(b) - marginOf(a) },
      margin: {
        counts: (game) => marginOf(game) > 0,
        compare: (a, b) => marginOf(b) - marginOf(a) || b.score - a.score,
      },
      move: {
        counts: ({ bestMove }) => bestMove.score > 0,
        compare: (a, b) => b.bestMove.score - a.bestMove.score,
      },
    },
    category,
    entry(state, { unranked }, stamp) {
      if (state.ending !== "finished" || unranked.length > 0) return undefined;
      const [best] = bestFirst(playsOf(state.moves, 0));
      const bestMove = { score: best?.score ?? 0, words: best?.words ?? [] };
      const [score, against] = state.scores;
      return { ...stamp, settings: category(state), score, against, bestMove };
    },
  },
} satisfies Scoring<MyScrabbleState, MyScrabbleView, MyScrabbleStats, WordScore>;
