import {
  DIRECTIONS,
  MYSCRABBLE_SETTINGS,
  type MyScrabbleOptions,
  type MyScrabbleSettings,
  optionsOf,
  WORD_CATEGORY_SETTINGS,
  type WordCategory,
} from "@gridplay/core";
import * as z from "zod/mini";
import { boardSchema, date, puzzleTry, seat } from "../formats/parts.ts";
import { requestShape, savedShape, settingsSchema } from "../formats/settings.ts";
import type { Seeded } from "../host.ts";

const letter = z.string().check(z.regex(/^[A-Z]$/));
const rack = z.string().check(z.regex(/^[A-Z]{7}$/));

/** A MyScrabble game's settings, as events and views have them. */
export const myScrabbleSettingsSchema = settingsSchema<MyScrabbleSettings>(MYSCRABBLE_SETTINGS);

/** A letter that was played, and what it scored. */
export const playSchema = z.object({
  seat,
  letter,
  x: z.int(),
  y: z.int(),
  score: z.int(),
  words: z.array(z.object({ word: z.string(), direction: z.enum(DIRECTIONS), score: z.int() })),
});

/** A saved high score of MyScrabble. */
export const wordScoreSchema = z.object({
  gameId: z.string(),
  settings: z.object({
    ...savedShape<Omit<WordCategory, "wordList">>(WORD_CATEGORY_SETTINGS),
    wordList: z.string(),
  }),
  score: z.int(),
  against: z.int(),
  bestMove: z.object({ score: z.int(), words: playSchema.shape.words }),
  date,
});

export const MYSCRABBLE_FORMATS = {
  newGame: z.strictObject({
    game: z.literal("myscrabble"),
    ...requestShape<MyScrabbleOptions & Seeded>({ ...MYSCRABBLE_SETTINGS, ...optionsOf("myscrabble") }),
  }),
  moves: [
    z.strictObject({ type: z.literal("place"), letter: z.string(), x: z.int(), y: z.int() }),
    z.strictObject({ type: z.literal("undo") }),
    z.strictObject({ type: z.literal("quit") }),
  ],
  created: z.object({
    type: z.literal("created"),
    game: z.literal("myscrabble"),
    settings: myScrabbleSettingsSchema,
    seed: z.string(),
    wordList: z.object({ id: z.string(), name: z.string() }),
    board: boardSchema,
    racks: z.optional(z.tuple([rack, z.union([rack, z.literal("")])])),
    puzzle: z.optional(z.object({ ...puzzleTry.shape, line: z.array(playSchema) })),
  }),
  events: [
    z.object({ type: z.literal("placed"), ...playSchema.shape, drawn: z.optional(letter) }),
    z.object({
      type: z.literal("undone"),
      seat,
      letters: z.array(z.object({ seat, letter, x: z.int(), y: z.int() })),
    }),
  ],
  highScore: wordScoreSchema,
};
