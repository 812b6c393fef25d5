import * as z from "zod/mini";
import { REVIEW_FIELDS, STEP_FIELDS } from "../common/reports.ts";
import { doc, type Infer, namedObject, pairOf } from "../schema.ts";
import { boardSchema, squareSchema } from "./board.ts";
import { type Play, playSchema } from "./events.ts";
import { placeMoveSchema } from "./moves.ts";
import { myScrabbleSettingsSchema } from "./settings.ts";
import { myScrabbleViewSchema } from "./view.ts";

/* What the computer tells of a word game: hints, coaching and reviews. The package `ai` works them out. */

const hintedLetterSchema = z.object({
  move: z.object({ ...placeMoveSchema.shape, letter: playSchema.shape.letter, ...squareSchema.shape }),
  score: z.int(),
  words: playSchema.shape.words,
});

/** The best letter, and what it would score. */
export const letterHintSchema = z.object({
  game: z.literal("myscrabble"),
  ...hintedLetterSchema.shape,
  second: doc(z.optional(hintedLetterSchema), "While the turn has two letters left: the one to play next."),
  reason: doc(z.string(), "What it prepares, denies or passes over. Empty if its words say all."),
});
export interface LetterHint extends Infer<typeof letterHintSchema> {}

/** The letters of a hint with their words, in the order in which they are to be played. */
export function hintedLetters({ second, ...first }: LetterHint): Omit<Play, "seat">[] {
  const hinted = second ? [first, second] : [first];
  return hinted.map(({ move: { letter, x, y }, score, words }) => ({ letter, x, y, score, words }));
}

export const coachingSchema = namedObject("Coaching", "What the coach says as your turn comes.", {
  wordsWithinReach: doc(z.int(), "How many different everyday words you can still score in this turn."),
  missed: doc(
    z.array(playSchema),
    "The best turn in everyday words that you could have played last time, if it scores more than yours did; otherwise empty.",
  ),
});
export interface Coaching extends Infer<typeof coachingSchema> {}

const letterStepSchema = namedObject("LetterStep", "One letter, judged on the board before it.", {
  ...STEP_FIELDS,
  play: playSchema,
  board: boardSchema,
  racks: myScrabbleViewSchema.shape.racks,
  best: playSchema,
  bestTurn: doc(z.optional(z.array(playSchema)), "If two letters were better: both, of which `best` is one."),
  gaveAway: doc(z.nullable(playSchema), "The highest-scoring reply that it allowed; null if none scored."),
});
export interface LetterStep extends Infer<typeof letterStepSchema> {}

/** Both seats' letters in a finished word game. */
export const myScrabbleReviewSchema = z.object({
  game: z.literal("myscrabble"),
  settings: myScrabbleSettingsSchema,
  wordList: myScrabbleViewSchema.shape.wordList,
  tiles: myScrabbleViewSchema.shape.tiles,
  names: pairOf(z.string()),
  steps: z.array(letterStepSchema),
  ...REVIEW_FIELDS,
});
export interface MyScrabbleReview extends Infer<typeof myScrabbleReviewSchema> {}
