import { ENDINGS, PHASES } from "@gridplay/core";
import * as z from "zod/mini";
import { pair, puzzleTry, seat, texts } from "./parts.ts";

/* The fields that every game's answers have. */

export const viewFields = {
  seat,
  phase: z.enum(PHASES),
  turn: z.nullable(seat),
  deadline: z.nullable(z.string()),
  winner: z.nullable(seat),
  ending: z.nullable(z.enum(ENDINGS)),
  resignedBy: z.nullable(seat),
  leftBy: z.nullable(seat),
  names: pair(z.string()),
  hinted: z.boolean(),
  watched: z.boolean(),
  restored: z.boolean(),
  inTournament: z.boolean(),
  puzzle: z.optional(puzzleTry),
  rematch: z.object({ offeredBy: z.nullable(seat), id: z.nullable(z.string()) }),
};

export const notice = z.object({
  code: z.enum(["unsaved", "lost-moves", "other-word-list"]),
  message: z.string(),
});
export const notices = z.optional(z.array(notice));
export const stepFields = { number: z.int(), cost: z.number(), luck: z.number(), comment: z.string() };
export const reviewFields = { costliest: z.array(z.int()), summary: texts, notices };
