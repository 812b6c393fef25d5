import { ENDINGS, GAMES, type GameResult, OUTCOMES, PUZZLE_MARKS } from "@gridplay/core";
import * as z from "zod/mini";
import { date } from "./parts.ts";

/** What a game has left for a player's progress, as it is saved. */
export const resultSchema = z.object({
  gameId: z.string(),
  game: z.enum(GAMES),
  date,
  opponent: z.string(),
  outcome: z.enum(OUTCOMES),
  ending: z.nullable(z.enum(ENDINGS)),
  score: z.int(),
  figure: z.optional(z.number()),
  words: z.optional(z.array(z.object({ word: z.string(), score: z.int() }))),
  puzzle: z.optional(
    z.object({
      day: z.iso.date(),
      par: z.int(),
      firstTry: z.boolean(),
      marks: z.array(z.enum(PUZZLE_MARKS)),
    }),
  ),
}) satisfies z.ZodMiniType<GameResult>;
