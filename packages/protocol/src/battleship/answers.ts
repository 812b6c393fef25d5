import type { Learned, ShotStep, View } from "@gridplay/core";
import * as z from "zod/mini";
import { reviewFields, stepFields, viewFields } from "../formats/answer-parts.ts";
import { pair, seat, texts } from "../formats/parts.ts";
import { battleshipSettingsSchema, placementSchema, shotSchema } from "./formats.ts";

const chance = z.number().check(z.gte(0), z.lte(1));
const hull = z.object({ ship: placementSchema.shape.ship, length: z.int() });

export const locatedShip = z.object({ ...hull.shape, life: z.int(), ...placementSchema.shape, cells: texts });
export const namedShip = z.object({ ...hull.shape, life: z.int() });

export const ownSea = z.object({
  grid: texts,
  ships: z.array(locatedShip),
  shots: z.array(shotSchema),
  ready: z.boolean(),
});
export const enemySea = z.object({ ...ownSea.shape, ships: z.array(z.union([locatedShip, namedShip])) });

export const battleshipView = z.object({
  game: z.literal("battleship"),
  settings: battleshipSettingsSchema,
  ...viewFields,
  fleet: z.array(hull),
  salvo: z.optional(z.int()),
  own: ownSea,
  enemy: enemySea,
}) satisfies z.ZodMiniType<View>;

export const battleshipSpectatorView = z.object({ ...battleshipView.shape, seat: z.null(), own: enemySea });

export const gunnery = z.object({
  name: z.string(),
  shots: z.int(),
  hits: z.int(),
  misses: z.int(),
  destroyed: z.int(),
  accuracy: z.nullable(chance),
  time: z.number(),
});

const odds = {
  odds: z.array(z.array(chance)),
  method: z.enum(["exact", "sampled"]),
  approximate: z.boolean(),
};

export const shotStep = z.object({
  ...stepFields,
  shot: shotSchema,
  grid: texts,
  chance,
  best: z.object({ at: z.string(), chance }),
  ...odds,
}) satisfies z.ZodMiniType<ShotStep>;

export const learnedSchema = z.object({
  games: z.int(),
  heat: z.array(z.array(chance)),
  sentences: texts,
}) satisfies z.ZodMiniType<Learned>;

export const BATTLESHIP_ANSWERS = {
  view: battleshipView,
  spectatorView: battleshipSpectatorView,
  stats: z.object({
    game: z.literal("battleship"),
    sides: pair(gunnery),
    time: z.number(),
    unranked: texts,
    solo: z.optional(z.literal(true)),
  }),
  hint: z.object({
    game: z.literal("battleship"),
    move: z.discriminatedUnion("type", [
      z.object({ type: z.literal("shoot"), at: z.string() }),
      z.object({ type: z.literal("salvo"), at: texts }),
    ]),
    chance,
    ...odds,
  }),
  review: z.object({
    game: z.literal("battleship"),
    settings: battleshipSettingsSchema,
    seat,
    steps: z.array(shotStep),
    ...reviewFields,
  }),
};
