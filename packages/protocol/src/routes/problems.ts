import { doc, type Infer, namedObject } from "@gridplay/core";
import * as z from "zod/mini";
import { CODES } from "../codes.ts";
import { gameSchema } from "../host.ts";

/** How a server turns a request down. */
export const problemSchema = namedObject(
  "Problem",
  "Why a request was turned down (RFC 9457). It changed nothing.",
  {
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: doc(z.enum(Object.keys(CODES)), "Stable: programs can rely on it."),
    detail: doc(z.string(), "What to send instead."),
    game: doc(z.optional(gameSchema), "The present game, with `stale-version`."),
  },
);

/** A problem document. */
export type Problem = Infer<typeof problemSchema>;

/** What `/healthz` answers. */
export const healthSchema = z.object({
  name: z.literal("gridplay"),
  status: z.enum(["ok", "unavailable"]),
  detail: z.optional(z.string()),
});
