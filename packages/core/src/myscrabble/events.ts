import * as z from "zod/mini";
import type { CommonEvent } from "../common/events.ts";
import { puzzleTrySchema } from "../daily.ts";
import { seatSchema } from "../players.ts";
import { defineEvent, doc, type Infer, listUpTo, namedObject, scoreSchema, seedSchema } from "../schema.ts";
import { boardSchema, DIRECTIONS, scoredWordSchema, squareSchema, wordListMarkSchema } from "./board.ts";
import { myScrabbleSettingsSchema } from "./settings.ts";
import { RACK_SIZE } from "./tiles.ts";

const letterSchema = z.string().check(z.regex(/^[A-Z]$/));
const rackSchema = z.string().check(z.regex(/^[A-Z]{7}$/));

/** A letter on a square, and who put it there. */
const LETTER_FIELDS = { seat: seatSchema, letter: letterSchema, ...squareSchema.shape };

export const playSchema = namedObject("Play", "A letter that was played, and what it scored.", {
  ...LETTER_FIELDS,
  score: scoreSchema,
  words: listUpTo(DIRECTIONS.length, scoredWordSchema),
});
export interface Play extends Infer<typeof playSchema> {}

/** The first event of a MyScrabble game. It holds the secret seed, and a puzzle's answer. */
export const myScrabbleCreatedSchema = z.object({
  type: z.literal("created"),
  game: z.literal("myscrabble"),
  settings: myScrabbleSettingsSchema,
  seed: seedSchema,
  wordList: wordListMarkSchema,
  board: boardSchema,
  racks: z.optional(z.tuple([rackSchema, z.union([rackSchema, z.literal("")])])),
  puzzle: z.optional(z.object({ ...puzzleTrySchema.shape, line: listUpTo(RACK_SIZE, playSchema) })),
});
export interface MyScrabbleCreated extends Infer<typeof myScrabbleCreatedSchema> {}

const placedSchema = defineEvent("placed", "A letter has been played.", {
  ...playSchema.shape,
  drawn: doc(
    z.optional(z.string().check(z.regex(/^[A-Z]{1,2}$/))),
    "With the last letter of a turn: the tiles that filled the rack up.",
  ),
});
export interface PlacedEvent extends Infer<typeof placedSchema> {}

const undoneSchema = defineEvent(
  "undone",
  "The latest letters have been taken back, and the racks are as they were before them.",
  {
    seat: seatSchema,
    letters: doc(listUpTo(4, z.object(LETTER_FIELDS)), "In the order in which they had been played."),
  },
);
export interface UndoneEvent extends Infer<typeof undoneSchema> {}

/** The events that only MyScrabble has. */
export const MYSCRABBLE_EVENTS = [placedSchema, undoneSchema] as const;

/** Everything that can happen in a MyScrabble game after its creation. */
export type MyScrabbleEvent = PlacedEvent | UndoneEvent | CommonEvent;
