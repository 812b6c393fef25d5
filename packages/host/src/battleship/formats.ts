import type { Lesson } from "@gridplay/ai";
import {
  BATTLESHIP_SETTINGS,
  type BattleshipOptions,
  type BattleshipSettings,
  CATEGORY_SETTINGS,
  type HighScore,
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
import { date, puzzleTry, seat, textPair, texts } from "../formats/parts.ts";
import { requestShape, savedShape, settingsSchema } from "../formats/settings.ts";
import type { Pattern, Restart, Seeded } from "../host.ts";

const ship = z.enum(SHIP_NAMES);

/** A Battleship game's settings, as events and views have them. */
export const battleshipSettingsSchema = settingsSchema<BattleshipSettings>(BATTLESHIP_SETTINGS);

/** The settings that `init` can change. */
export const restartSchema = z.strictObject(requestShape<Restart>(RESTART_SETTINGS));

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

/** A saved pattern. */
export const patternSchema = z.object({
  name: z.string(),
  rules: battleshipSettingsSchema.shape.rules,
  size: battleshipSettingsSchema.shape.size,
  ships: z.array(placementSchema),
}) satisfies z.ZodMiniType<Pattern>;

/** A saved high score. */
export const highScoreSchema = z.object({
  gameId: z.string(),
  settings: z.object(savedShape<ScoreCategory>(CATEGORY_SETTINGS)),
  won: z.boolean(),
  shots: z.int(),
  hits: z.int(),
  accuracy: z.number(),
  time: z.number(),
  date,
}) satisfies z.ZodMiniType<HighScore>;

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
    seed: z.string(),
    names: textPair,
    land: z.tuple([texts, texts]),
    puzzle: z.optional(puzzleTry),
  }),
  events: [
    z.object({ type: z.literal("put"), seat, ...placementSchema.shape }),
    z.object({ type: z.literal("removed"), seat, ship, at: z.string() }),
    z.object({ type: z.literal("arranged"), seat, ships: z.array(placementSchema) }),
    z.object({ type: z.literal("ready"), seat }),
    z.object({ type: z.literal("shot"), seat, ...shotSchema.shape }),
  ],
  highScore: highScoreSchema,
};

const cells = z.array(z.int().check(z.gte(0)));

/** What a game has taught of a player, as it is saved. */
export const lessonSchema = z.object({
  size: z.literal(BATTLESHIP_SETTINGS.size.values),
  mayTouch: z.boolean(),
  ships: z.array(cells),
  search: cells,
}) satisfies z.ZodMiniType<Lesson>;
