import type { GameName, Move } from "@gridplay/core";
import * as z from "zod/mini";
import type { NewGame } from "../host.ts";
import { FORMATS } from "./games.ts";
import { ofEveryGame } from "./parts.ts";

/*
 * These schemas check shapes only. Whether a cell, a ship or a name is any good is for the rules to say,
 * since they can say it better.
 */

/** A game to start. */
export const newGameSchema = z.discriminatedUnion(
  "game",
  ofEveryGame((game) => FORMATS[game].newGame),
) satisfies z.ZodMiniType<NewGame>;

/** A move in any game. */
export const moveSchema = z.discriminatedUnion("type", [
  ...ofEveryGame<(typeof FORMATS)[GameName]["moves"][number]>((game) => FORMATS[game].moves),
  z.strictObject({ type: z.literal("rematch") }),
]) satisfies z.ZodMiniType<Move>;
