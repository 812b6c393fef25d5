import type { Lesson } from "@gridplay/core";
import {
  BATTLESHIP_SETTINGS,
  type BattleshipOptions,
  type BattleshipSettings,
  CATEGORY_SETTINGS,
  type HighScore,
  isLevel,
  type Layout,
  ORIENTATIONS,
  optionsOf,
  RESTART_SETTINGS,
  type ScoreCategory,
  SHIP_NAMES,
  SHOT_RESULTS,
  type ShipRequest,
} from "@gridplay/core";
import * as z from "zod/mini";
import {
  between,
  date,
  gameId,
  listUpTo,
  puzzleTry,
  seat,
  seed,
  textPair,
  texts,
  textUpTo,
} from "../formats/parts.ts";
import type { Seeded } from "../formats/settings.ts";
import { requestShape, savedShape, settingsSchema } from "../formats/settings.ts";

const MOST_CELLS = 100;
const MOST_SHIPS = 10;

const ship = z.enum(SHIP_NAMES);
const cell = z.string().check(z.regex(/^[a-j](10|[1-9])$/));
const cells = listUpTo(MOST_CELLS, cell);

/** A Battleship game's settings, as events and views have them. */
export const battleshipSettingsSchema = settingsSchema<BattleshipSettings>(BATTLESHIP_SETTINGS);

/** The settings that `init` can change. */
export const restartSchema = z.strictObject(
  requestShape<Pick<BattleshipOptions, keyof typeof RESTART_SETTINGS>>(RESTART_SETTINGS),
);

/** A ship's place as a player asks for it. */
export const shipRequestSchema = z.strictObject({
  ship: z.string(),
  at: z.string(),
  orientation: z.enum(ORIENTATIONS),
  tags: z.optional(z.readonly(z.array(z.string()))),
}) satisfies z.ZodMiniType<ShipRequest>;

/** A layout to keep as a pattern. */
export const layoutSchema = z.strictObject({
  rules: battleshipSettingsSchema.shape.rules,
  size: battleshipSettingsSchema.shape.size,
  ships: z.array(shipRequestSchema),
}) satisfies z.ZodMiniType<Layout<ShipRequest>>;

/** A ship's place as the rules accepted it. */
export const placementSchema = z.object({
  ship,
  at: cell,
  orientation: z.enum(ORIENTATIONS),
  tags: listUpTo(8, textUpTo(200)),
});

const placements = listUpTo(MOST_SHIPS, placementSchema);

/** A shot and what it did. */
export const shotSchema = z.object({
  at: cell,
  result: z.enum(SHOT_RESULTS),
  ship: z.optional(ship),
  cells: z.optional(cells),
});

/** A saved pattern. */
export const patternSchema = z.object({
  name: z.string(),
  rules: battleshipSettingsSchema.shape.rules,
  size: battleshipSettingsSchema.shape.size,
  ships: placements,
});

/** A saved high score. */
export const highScoreSchema = z
  .object({
    gameId,
    settings: z.object(savedShape<ScoreCategory>(CATEGORY_SETTINGS)),
    won: z.boolean(),
    shots: between(1, MOST_CELLS),
    hits: between(0, MOST_CELLS),
    accuracy: z.number().check(z.lte(1)),
    // Each shot counts for five minutes at most.
    time: z.number().check(z.gte(0), z.lte(2 * MOST_CELLS * 300_000)),
    date,
  })
  .check(
    z.refine(
      ({ settings, shots, hits, accuracy }) => isLevel(settings.opponent) && accuracy === hits / shots,
    ),
  ) satisfies z.ZodMiniType<HighScore>;

export const BATTLESHIP_FORMATS = {
  newGame: z.strictObject({
    game: z.literal("battleship"),
    ...requestShape<BattleshipOptions & Seeded>({ ...BATTLESHIP_SETTINGS, ...optionsOf("battleship") }),
  }),
  moves: [
    z.strictObject({ type: z.literal("put"), ...shipRequestSchema.shape }),
    z.strictObject({ type: z.literal("remove"), at: z.string() }),
    z.strictObject({ type: z.literal("arrange"), ships: z.array(shipRequestSchema) }),
    z.strictObject({ type: z.literal("shuffle") }),
    z.strictObject({ type: z.literal("begin") }),
    z.strictObject({ type: z.literal("quickStart") }),
    z.strictObject({ type: z.literal("shoot"), at: z.string() }),
    z.strictObject({ type: z.literal("salvo"), at: z.readonly(texts) }),
    z.strictObject({ type: z.literal("resign") }),
  ],
  created: z.object({
    type: z.literal("created"),
    game: z.literal("battleship"),
    settings: battleshipSettingsSchema,
    seed,
    names: textPair,
    land: z.tuple([cells, cells]),
    puzzle: z.optional(puzzleTry),
  }),
  events: [
    z.object({ type: z.literal("put"), seat, ...placementSchema.shape }),
    z.object({ type: z.literal("removed"), seat, ship, at: cell }),
    z.object({ type: z.literal("arranged"), seat, ships: placements }),
    z.object({ type: z.literal("ready"), seat }),
    z.object({ type: z.literal("shot"), seat, ...shotSchema.shape }),
  ],
  highScore: highScoreSchema,
};

const cellNumbers = listUpTo(MOST_CELLS, between(0, MOST_CELLS));

/** Whether a lesson's ships are straight and apart, and all its cells are on its map. */
function fitsItsMap({ size, ships, search }: Lesson): boolean {
  const isStraight = ([head = 0, ...rest]: readonly number[]): boolean =>
    rest.every((cell, index) => cell === head + index + 1 && cell % size > 0) ||
    rest.every((cell, index) => cell === head + (index + 1) * size);
  const areCells = (some: readonly number[]): boolean =>
    new Set(some).size === some.length && some.every((cell) => cell < size * size);
  return areCells(search) && areCells(ships.flat()) && ships.every(isStraight);
}

/** What a game has taught of a player, as it is saved. */
export const lessonSchema = z
  .object({
    size: z.literal(BATTLESHIP_SETTINGS.size.values),
    mayTouch: z.boolean(),
    ships: listUpTo(MOST_SHIPS, cellNumbers.check(z.minLength(1), z.maxLength(5))).check(z.minLength(1)),
    search: cellNumbers,
  })
  .check(z.refine(fitsItsMap)) satisfies z.ZodMiniType<Lesson>;
