import type { Entry, GameName } from "@gridplay/core";
import * as z from "zod/mini";
import { FORMATS } from "./games.ts";
import { between, gameId, ofEveryGame, seat, textUpTo } from "./parts.ts";

type OwnEventSchema = (typeof FORMATS)[GameName]["events"][number];

/**
 * The version of the entries below. Raise it, and migrate on reading, when a saved game changes its shape.
 * Formats 2 and 3 only add events and fields to format 1.
 */
export const GAME_FORMAT = 3;

/** A century, which keeps every deadline a date. */
const LONGEST_OUTAGE_MS = 3.2e12;

/** The events after a game's creation. They are saved just as their own seat sees them. */
export const eventSchemas = [
  ...ofEveryGame<OwnEventSchema>((game) => FORMATS[game].events),
  z.object({ type: z.literal("joined"), seat, name: z.string(), inTournament: z.optional(z.literal(true)) }),
  z.object({ type: z.literal("hinted"), seat }),
  z.object({ type: z.literal("resigned"), seat, forfeit: z.optional(z.literal(true)) }),
  z.object({ type: z.literal("left"), seat }),
  z.object({ type: z.literal("shared"), code: textUpTo(60) }),
  z.object({ type: z.literal("extended"), milliseconds: between(1, LONGEST_OUTAGE_MS) }),
  z.object({ type: z.literal("restored") }),
  z.object({ type: z.literal("caughtUp") }),
  z.object({ type: z.literal("timedOut") }),
  z.object({ type: z.literal("ruled"), winner: z.nullable(seat) }),
  z.object({ type: z.literal("ended"), winner: z.nullable(seat) }),
  z.object({ type: z.literal("rematchOffered"), seat }),
  z.object({ type: z.literal("rematchStarted"), id: gameId }),
] as const;

const created = z.discriminatedUnion(
  "game",
  ofEveryGame((game) => FORMATS[game].created),
);

/** Later dates no longer sort as texts. */
const LAST_DATE = Date.UTC(9000, 0);

/** One saved event, with its time. */
export const entrySchema = z.object({
  time: between(0, LAST_DATE),
  event: z.discriminatedUnion("type", [created, ...eventSchemas]),
  paused: z.optional(between(0, LAST_DATE)),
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
  id: gameId,
  seat,
  entries: z.array(z.unknown()),
});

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
