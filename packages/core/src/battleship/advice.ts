import * as z from "zod/mini";
import { REVIEW_FIELDS, STEP_FIELDS } from "../common/reports.ts";
import { seatSchema } from "../players.ts";
import { between, doc, fractionSchema, type Infer, listUpTo, namedObject, textsSchema } from "../schema.ts";
import { MOST_CELLS } from "./cell.ts";
import { type Shot, shotSchema } from "./events.ts";
import { MOST_SHIPS } from "./fleet.ts";
import { SHOT_MOVES } from "./moves.ts";
import { battleshipSettingsSchema } from "./settings.ts";

/* What the computer tells of a battle: hints, reviews, and what `nemesis` learns. The package `ai` works them out. */

const chancesSchema = z.array(z.array(fractionSchema));

const oddsSchema = z.object({
  odds: doc(chancesSchema, "Each cell's chance of a hit, row by row. A cell that has been shot has 0."),
  method: doc(z.enum(["exact", "sampled"]), "Whether every layout was counted, or a sample of them."),
  approximate: doc(z.boolean(), "True on a random map, where unseen land counts as water."),
});
/** Where the ships may be, given everything that a seat has seen. */
export interface Odds extends Infer<typeof oddsSchema> {}

/** The best shot or salvo, and the odds behind it. */
export const shotHintSchema = z.object({
  game: z.literal("battleship"),
  move: z.discriminatedUnion("type", SHOT_MOVES),
  chance: doc(fractionSchema, "The chance that this shot hits; for a salvo, the mean of its shots'."),
  ...oddsSchema.shape,
});
export interface ShotHint extends Infer<typeof shotHintSchema> {}

/** A shot to judge. Under salvo rules it comes with the cells of its whole salvo, in the order fired. */
export interface FiredShot extends Shot {
  readonly salvo?: readonly string[];
}

const shotStepSchema = namedObject("ShotStep", "One shot, judged on the map before it or its salvo.", {
  ...STEP_FIELDS,
  player: doc(z.optional(z.string()), "Who fired it, in a hotseat game."),
  shot: shotSchema,
  grid: textsSchema,
  chance: fractionSchema,
  best: z.object({ at: z.string(), chance: fractionSchema }),
  ...oddsSchema.shape,
});
export interface ShotStep extends Infer<typeof shotStepSchema> {}

/** One seat's shots in a finished battle, or both seats' in a hotseat game. */
export const battleshipReviewSchema = z.object({
  game: z.literal("battleship"),
  settings: battleshipSettingsSchema,
  seat: seatSchema,
  steps: z.array(shotStepSchema),
  ...REVIEW_FIELDS,
});
export interface BattleshipReview extends Infer<typeof battleshipReviewSchema> {}

const cellNumbers = listUpTo(MOST_CELLS, between(0, MOST_CELLS));

const lessonFields = z.object({
  size: battleshipSettingsSchema.shape.size,
  mayTouch: doc(z.boolean(), "Whether the rules let ships touch."),
  ships: doc(
    listUpTo(MOST_SHIPS, cellNumbers.check(z.minLength(1), z.maxLength(5))).check(z.minLength(1)),
    "The cells of each of the player's ships, counted in reading order from 0.",
  ),
  search: doc(cellNumbers, "The player's first shots in order, without those beside an earlier hit."),
});

/** What one ended game showed of a player. */
export const lessonSchema = lessonFields.check(z.refine(fitsItsMap));
export interface Lesson extends Infer<typeof lessonFields> {}

/** What `nemesis` knows of a player: the lessons of their latest games, the oldest first. */
export type Memory = readonly Lesson[];

/** The most lessons that a memory holds. */
export const MEMORY_LENGTH = 30;

export const learnedSchema = namedObject("Learned", "What `nemesis` expects of you in your next game.", {
  games: doc(z.int(), "How many of your games it remembers. While that is 0, the lists are empty."),
  heat: doc(chancesSchema, "Each cell's chance of a ship of yours, by row, with your latest map and fleet."),
  sentences: textsSchema,
});
export interface Learned extends Infer<typeof learnedSchema> {}

/** Whether a lesson's ships are straight and apart, and all its cells are on its map. */
function fitsItsMap({ size, ships, search }: Lesson): boolean {
  const isStraight = ([head = 0, ...rest]: readonly number[]): boolean =>
    rest.every((cell, index) => cell === head + index + 1 && cell % size > 0) ||
    rest.every((cell, index) => cell === head + (index + 1) * size);
  const areCells = (some: readonly number[]): boolean =>
    new Set(some).size === some.length && some.every((cell) => cell < size * size);
  return areCells(search) && areCells(ships.flat()) && ships.every(isStraight);
}
