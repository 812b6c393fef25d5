import {
  BATTLESHIP_CHOICES,
  type Layout,
  type Move,
  MYSCRABBLE_OPPONENTS,
  ORIENTATIONS,
  type ShipRequest,
} from "@gridplay/core";
import * as z from "zod/mini";
import type { NewGame, Restart } from "../host.ts";

/*
 * These schemas check shapes only. Whether a cell, a ship or a name is any good is for the rules to say,
 * since they can say it better.
 */

const LONGEST_SEED = 100;

const seed = z.optional(
  z.union([z.string().check(z.maxLength(LONGEST_SEED)), z.int()], {
    error: "must be a whole number or a text.",
  }),
);
const names = z.optional(z.readonly(z.array(z.string()).check(z.maxLength(2))));

/** The settings that `init` can change. */
export const restartSchema = z.strictObject({
  rules: z.optional(z.enum(BATTLESHIP_CHOICES.rules)),
  size: z.optional(z.literal(BATTLESHIP_CHOICES.size)),
  map: z.optional(z.enum(BATTLESHIP_CHOICES.map)),
  opponent: z.optional(z.enum(BATTLESHIP_CHOICES.opponent)),
  letters: z.optional(z.enum(BATTLESHIP_CHOICES.letters)),
}) satisfies z.ZodMiniType<Restart>;

/** A game to start. */
export const newGameSchema = z.discriminatedUnion("game", [
  z.strictObject({
    game: z.literal("battleship"),
    ...restartSchema.shape,
    open: z.optional(z.boolean()),
    names,
    seed,
  }),
  z.strictObject({
    game: z.literal("myscrabble"),
    opponent: z.optional(z.enum(MYSCRABBLE_OPPONENTS)),
    rack: z.optional(z.boolean()),
    names,
    board: z.optional(z.nullable(z.readonly(z.array(z.string())))),
    seed,
  }),
]) satisfies z.ZodMiniType<NewGame>;

/** A ship's place as a player asks for it. */
export const shipRequestSchema = z.strictObject({
  ship: z.string(),
  at: z.string(),
  orientation: z.enum(ORIENTATIONS),
  tags: z.optional(z.readonly(z.array(z.string()))),
}) satisfies z.ZodMiniType<ShipRequest>;

/** A move in either game. */
export const moveSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("put"), ...shipRequestSchema.shape }),
  z.strictObject({ type: z.literal("remove"), at: z.string() }),
  z.strictObject({ type: z.literal("arrange"), ships: z.array(shipRequestSchema) }),
  z.strictObject({ type: z.literal("shuffle") }),
  z.strictObject({ type: z.literal("begin") }),
  z.strictObject({ type: z.literal("quickStart") }),
  z.strictObject({ type: z.literal("shoot"), at: z.string() }),
  z.strictObject({ type: z.literal("resign") }),
  z.strictObject({ type: z.literal("place"), letter: z.string(), x: z.int(), y: z.int() }),
  z.strictObject({ type: z.literal("quit") }),
  z.strictObject({ type: z.literal("rematch") }),
]) satisfies z.ZodMiniType<Move>;

/** A layout to keep as a pattern. */
export const layoutSchema = z.strictObject({
  rules: z.enum(BATTLESHIP_CHOICES.rules),
  size: z.literal(BATTLESHIP_CHOICES.size),
  ships: z.array(shipRequestSchema),
}) satisfies z.ZodMiniType<Layout<ShipRequest>>;
