import * as z from "zod/mini";
import { REVIEW_FIELDS, STEP_FIELDS } from "../common/reports.ts";
import { doc, type Infer, namedObject, pairOf } from "../schema.ts";
import { boardSchema, squareSchema } from "./board.ts";
import { playSchema } from "./events.ts";
import { placeMoveSchema } from "./moves.ts";
import { myScrabbleSettingsSchema } from "./settings.ts";
import { myScrabbleViewSchema } from "./view.ts";

/* What the computer tells of a word game: hints and reviews. The package `ai` works them out. */

/** The best letter, and what it would score. */
export const letterHintSchema = z.object({
  game: z.literal("myscrabble"),
  move: z.object({ ...placeMoveSchema.shape, letter: playSchema.shape.letter, ...squareSchema.shape }),
  score: z.int(),
  words: playSchema.shape.words,
});
export interface LetterHint extends Infer<typeof letterHintSchema> {}

const letterStepSchema = namedObject("LetterStep", "One letter, judged on the board before it.", {
  ...STEP_FIELDS,
  play: playSchema,
  board: boardSchema,
  racks: myScrabbleViewSchema.shape.racks,
  best: playSchema,
  gaveAway: doc(z.nullable(playSchema), "The highest-scoring reply that it allowed; null if none scored."),
});
export interface LetterStep extends Infer<typeof letterStepSchema> {}

/** Both seats' letters in a finished word game. */
export const myScrabbleReviewSchema = z.object({
  game: z.literal("myscrabble"),
  settings: myScrabbleSettingsSchema,
  names: pairOf(z.string()),
  steps: z.array(letterStepSchema),
  ...REVIEW_FIELDS,
});
export interface MyScrabbleReview extends Infer<typeof myScrabbleReviewSchema> {}
