import * as z from "zod/mini";
import type { CommonEvent } from "../common/events.ts";
import { puzzleTrySchema } from "../daily.ts";
import { seatSchema } from "../players.ts";
import { defineEvent, doc, type Infer, listUpTo, namedObject, scoreSchema, seedSchema } from "../schema.ts";
import { boardSchema, DIRECTIONS, scoredWordSchema, squareSchema } from "./board.ts";
import { myScrabbleSettingsSchema } from "./settings.ts";
import { letterSchema, RACK_SIZE, tilesSchema } from "./tiles.ts";
import { wordListMarkSchema } from "./word-list.ts";

const rackSchema = z.string().check(z.regex(/^\p{L}{7}$/u));

/** A letter on a square, and who put it there. */
const LETTER_FIELDS = { seat: seatSchema, letter: letterSchema, ...squareSchema.shape };

export const playSchema = namedObject("Play", "A letter that was played, and what it scored.", {
  ...LETTER_FIELDS,
  score: scoreSchema,
  words: listUpTo(DIRECTIONS.length, scoredWordSchema),
});
export interface Play extends Infer<typeof playSchema> {}

/** The different words that some letters have scored. */
export function wordsIn(plays: readonly Play[]): Set<string> {
  return new Set(plays.flatMap(({ words }) => words.map(({ word }) => word)));
}

/** The most characters in a puzzle's code. With a page's address, it fits a QR code. */
export const LONGEST_PUZZLE_CODE = 2400;

/** What a word game that is a puzzle knows of it. */
export const wordPuzzleTrySchema = z.object({
  ...puzzleTrySchema.shape,
  code: doc(
    z.optional(z.string().check(z.maxLength(LONGEST_PUZZLE_CODE), z.regex(/^puzzle-[\w-]+$/))),
    "In a puzzle from one's own words: all of it, as its link has it after the `#`.",
  ),
});

/** The first event of a MyScrabble game. It holds the secret seed, and a puzzle's answer. */
export const myScrabbleCreatedSchema = z.object({
  type: z.literal("created"),
  game: z.literal("myscrabble"),
  settings: myScrabbleSettingsSchema,
  seed: seedSchema,
  wordList: wordListMarkSchema,
  tiles: doc(z.optional(tilesSchema), "Older games have none, and the English ones."),
  board: boardSchema,
  racks: z.optional(z.tuple([rackSchema, z.union([rackSchema, z.literal("")])])),
  puzzle: z.optional(z.object({ ...wordPuzzleTrySchema.shape, line: listUpTo(RACK_SIZE, playSchema) })),
});
export interface MyScrabbleCreated extends Infer<typeof myScrabbleCreatedSchema> {}

const placedSchema = defineEvent("placed", "A letter has been played.", {
  ...playSchema.shape,
  drawn: doc(
    z.optional(z.string().check(z.regex(/^\p{L}{1,2}$/u))),
    "With the last letter of a turn: the tiles that filled the rack up.",
  ),
});
export interface PlacedEvent extends Infer<typeof placedSchema> {}

const undoneSchema = defineEvent("undone", "Letters have been taken back, and the racks are as before.", {
  seat: seatSchema,
  letters: doc(listUpTo(4, z.object(LETTER_FIELDS)), "In the order in which they had been played."),
});
export interface UndoneEvent extends Infer<typeof undoneSchema> {}

/** The events that only MyScrabble has. */
export const MYSCRABBLE_EVENTS = [placedSchema, undoneSchema] as const;

/** Everything that can happen in a MyScrabble game after its creation. */
export type MyScrabbleEvent = PlacedEvent | UndoneEvent | CommonEvent;
