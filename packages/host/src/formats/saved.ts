import {
  BATTLESHIP_CHOICES,
  DIRECTIONS,
  type Entry,
  type HighScore,
  MYSCRABBLE_OPPONENTS,
  ORIENTATIONS,
  SEATS,
  SHIP_NAMES,
  SHOT_RESULTS,
} from "@gridplay/core";
import * as z from "zod/mini";
import type { Pattern } from "../host.ts";

/** The version of the entries below. Raise it, and migrate on reading, when a saved game changes its shape. */
export const GAME_FORMAT = 1;

const seat = z.literal(SEATS);
const texts = z.array(z.string());
const textPair = z.tuple([z.string(), z.string()]);
const letter = z.string().check(z.regex(/^[A-Z]$/));
const rack = z.string().check(z.regex(/^[A-Z]{7}$/));
const board = z.array(z.string().check(z.regex(/^[A-Z.]{8}$/))).check(z.length(8));
const ship = z.enum(SHIP_NAMES);

const category = z.object({
  rules: z.enum(BATTLESHIP_CHOICES.rules),
  size: z.literal(BATTLESHIP_CHOICES.size),
  map: z.enum(BATTLESHIP_CHOICES.map),
  opponent: z.enum(BATTLESHIP_CHOICES.opponent),
});

/** A Battleship game's settings, as events and views have them. */
export const battleshipSettingsSchema = z.object({
  ...category.shape,
  letters: z.enum(BATTLESHIP_CHOICES.letters),
  open: z.boolean(),
  seeded: z.boolean(),
});

/** A MyScrabble game's settings, as events and views have them. */
export const myScrabbleSettingsSchema = z.object({
  opponent: z.enum(MYSCRABBLE_OPPONENTS),
  rack: z.boolean(),
  names: textPair,
  board: z.nullable(board),
  seeded: z.boolean(),
});

/** A ship's place as the rules accepted it. */
export const placementSchema = z.object({
  ship,
  at: z.string(),
  orientation: z.enum(ORIENTATIONS),
  tags: texts,
});

/** A shot and what it did. */
export const shotSchema = z.object({
  at: z.string(),
  result: z.enum(SHOT_RESULTS),
  ship: z.optional(ship),
  cells: z.optional(texts),
});

/** A letter that was played, and what it scored. */
export const playSchema = z.object({
  seat,
  letter,
  x: z.int(),
  y: z.int(),
  score: z.int(),
  words: z.array(z.object({ word: z.string(), direction: z.enum(DIRECTIONS), score: z.int() })),
});

/** The events after a game's creation. They are saved just as their own seat sees them. */
export const eventSchemas = [
  z.object({ type: z.literal("put"), seat, ...placementSchema.shape }),
  z.object({ type: z.literal("removed"), seat, ship, at: z.string() }),
  z.object({ type: z.literal("arranged"), seat, ships: z.array(placementSchema) }),
  z.object({ type: z.literal("ready"), seat }),
  z.object({ type: z.literal("shot"), seat, ...shotSchema.shape }),
  z.object({ type: z.literal("placed"), ...playSchema.shape, drawn: z.optional(letter) }),
  z.object({ type: z.literal("joined"), seat, name: z.string() }),
  z.object({ type: z.literal("hinted"), seat }),
  z.object({ type: z.literal("resigned"), seat }),
  z.object({ type: z.literal("ended"), winner: z.nullable(seat) }),
  z.object({ type: z.literal("rematchOffered"), seat }),
  z.object({ type: z.literal("rematchStarted"), id: z.string() }),
] as const;

const created = z.discriminatedUnion("game", [
  z.object({
    type: z.literal("created"),
    game: z.literal("battleship"),
    settings: battleshipSettingsSchema,
    seed: z.string(),
    names: textPair,
    land: z.tuple([texts, texts]),
  }),
  z.object({
    type: z.literal("created"),
    game: z.literal("myscrabble"),
    settings: myScrabbleSettingsSchema,
    seed: z.string(),
    wordList: z.object({ id: z.string(), name: z.string() }),
    board,
    racks: z.optional(z.tuple([rack, rack])),
  }),
]);

const LAST_DATE = 8.64e15;

/** One saved event, with its time. */
export const entrySchema = z.object({
  time: z.int().check(z.gte(0), z.lte(LAST_DATE)),
  event: z.discriminatedUnion("type", [created, ...eventSchemas]),
}) satisfies z.ZodMiniType<Entry>;

/** What an exported game of any format begins with. */
export const recordHeadSchema = z.object({
  kind: z.literal("gridplay-game"),
  format: z.optional(z.unknown()),
});

/** An exported game. Its entries are checked one by one, once its format is known. */
export const recordSchema = z.object({
  kind: recordHeadSchema.shape.kind,
  format: z.int(),
  id: z.string(),
  seat,
  entries: z.array(z.unknown()),
});

/** A saved pattern. */
export const patternSchema = z.object({
  name: z.string(),
  rules: category.shape.rules,
  size: category.shape.size,
  ships: z.array(placementSchema),
}) satisfies z.ZodMiniType<Pattern>;

/** A saved high score. */
export const highScoreSchema = z.object({
  gameId: z.string(),
  settings: category,
  won: z.boolean(),
  shots: z.int(),
  hits: z.int(),
  accuracy: z.number(),
  time: z.number(),
  date: z.string().check(z.refine((date) => !Number.isNaN(Date.parse(date)))),
}) satisfies z.ZodMiniType<HighScore>;

/** The saved items that are whole. A damaged one stays in the store, and must not hide the others. */
export function validItems<Schema extends z.ZodMiniType>(
  schema: Schema,
  items: readonly unknown[],
): z.output<Schema>[] {
  return items.flatMap((item) => {
    const parsed = schema.safeParse(item);
    return parsed.success ? [parsed.data] : [];
  });
}
