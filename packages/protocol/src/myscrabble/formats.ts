import {
  BOARD_SIZE,
  DIRECTIONS,
  isLevel,
  MYSCRABBLE_SETTINGS,
  type MyScrabbleOptions,
  type MyScrabbleSettings,
  optionsOf,
  RACK_SIZE,
  WORD_CATEGORY_SETTINGS,
  type WordCategory,
} from "@gridplay/core";
import * as z from "zod/mini";
import {
  between,
  boardSchema,
  date,
  gameId,
  listUpTo,
  puzzleTry,
  score,
  seat,
  seed,
  textUpTo,
  word,
} from "../formats/parts.ts";
import type { Seeded } from "../formats/settings.ts";
import { requestShape, savedShape, settingsSchema } from "../formats/settings.ts";

const letter = z.string().check(z.regex(/^[A-Z]$/));
const square = { x: between(1, BOARD_SIZE), y: between(1, BOARD_SIZE) };
/** Room for any file's name. */
const listName = textUpTo(1000);
const rack = z.string().check(z.regex(/^[A-Z]{7}$/));

/** A MyScrabble game's settings, as events and views have them. */
export const myScrabbleSettingsSchema = settingsSchema<MyScrabbleSettings>(MYSCRABBLE_SETTINGS);

/** A letter that was played, and what it scored. */
export const playSchema = z.object({
  seat,
  letter,
  ...square,
  score,
  words: listUpTo(DIRECTIONS.length, z.object({ word, direction: z.enum(DIRECTIONS), score })),
});

/** A saved high score of MyScrabble. */
export const wordScoreSchema = z
  .object({
    gameId,
    settings: z.object({
      ...savedShape<Omit<WordCategory, "wordList">>(WORD_CATEGORY_SETTINGS),
      wordList: listName,
    }),
    score,
    against: score,
    bestMove: z.object({ score, words: playSchema.shape.words }),
    date,
  })
  .check(z.refine(({ settings, score, bestMove }) => isLevel(settings.opponent) && bestMove.score <= score));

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
    seed,
    wordList: z.object({ id: textUpTo(100), name: listName }),
    board: boardSchema,
    racks: z.optional(z.tuple([rack, z.union([rack, z.literal("")])])),
    puzzle: z.optional(z.object({ ...puzzleTry.shape, line: listUpTo(RACK_SIZE, playSchema) })),
  }),
  events: [
    z.object({ type: z.literal("placed"), ...playSchema.shape, drawn: z.optional(letter) }),
    z.object({
      type: z.literal("undone"),
      seat,
      letters: listUpTo(2, z.object({ seat, letter, ...square })),
    }),
  ],
  highScore: wordScoreSchema,
};
