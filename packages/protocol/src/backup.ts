import {
  between,
  doc,
  type Entry,
  gameIdSchema,
  type Infer,
  lessonSchema,
  listUpTo,
  MEMORY_LENGTH,
  momentSchema,
  namedObject,
  ofEveryGame,
  patternSchema,
  resultSchema,
  seatSchema,
  textUpTo,
} from "@gridplay/core";
import * as z from "zod/mini";
import { originOf } from "./secrets.ts";

/** The version of the file. Its games have a version of their own. */
export const BACKUP_FORMAT = 1;

/** Room for about 20,000 games. A larger file is refused unread. */
export const MAX_BACKUP_BYTES = 250_000_000;

/** The most versions of one game, each played on in its own way. */
export const MOST_VERSIONS = 20;

/** The most items in each of a backup's lists. Restoring stops adding high scores and results at the same numbers. */
export const MOST_ITEMS = {
  games: 100_000,
  // Version 1.0.0 had no limit on patterns.
  patterns: 10_000,
  highScores: 100_000,
  results: 100_000,
  lessons: MEMORY_LENGTH,
};

const LISTS = Object.keys(MOST_ITEMS) as (keyof typeof MOST_ITEMS)[];

/** What to tell whoever makes a backup. It is written into the file too. */
export const KEEP_PRIVATE =
  "Keep this file private: whoever has it can play as you on your servers, and see your running games' secrets.";

/** A game in a backup. Its entries are for the rules to check. */
export const backupGameSchema = z.object({
  id: gameIdSchema,
  format: z.int(),
  seat: seatSchema,
  entries: z.array(z.unknown()),
});
export interface BackupGame extends Infer<typeof backupGameSchema> {
  readonly entries: readonly Entry[];
}

const lessonKey: z.ZodMiniType<string> = z.templateLiteral([momentSchema, " ", gameIdSchema]);

export const backupSchema = namedObject("Backup", "All that one player has.", {
  kind: z.literal("gridplay-backup"),
  format: z.int(),
  notice: doc(z.string(), "For whoever opens the file: that it is to be kept private."),
  servers: doc(
    z.record(textUpTo(2000), z.string().check(z.regex(/^[!-~]{1,200}$/))),
    "Your token for each server, by its address. The terminal and the page add these; a server gives none.",
  ),
  leftOut: doc(
    between(0, Number.MAX_SAFE_INTEGER),
    "How many games are not in it: those that cannot be read, and on a server the running ones.",
  ),
  games: listUpTo(MOST_ITEMS.games, backupGameSchema),
  patterns: listUpTo(MOST_ITEMS.patterns, patternSchema),
  highScores: listUpTo(MOST_ITEMS.highScores, z.union(ofEveryGame(({ highScore }) => highScore))),
  results: listUpTo(MOST_ITEMS.results, resultSchema),
  lessons: listUpTo(MOST_ITEMS.lessons, z.object({ key: lessonKey, lesson: lessonSchema })),
});
/** A backup as a host has made it, or as `readBackup` has checked it. */
export interface Backup extends Infer<typeof backupSchema> {
  readonly games: readonly BackupGame[];
}

export const restoredSchema = namedObject("Restored", "How much of each kind a restore has added.", {
  games: z.int(),
  continued: doc(z.int(), "Games that were here already, and have got newer moves."),
  parted: doc(z.int(), "How many of `games` now stand beside a version that was played on in another way."),
  unranked: doc(z.int(), "How many of `games` and `continued` are in mid-play, and so unranked."),
  patterns: z.int(),
  highScores: z.int(),
  results: z.int(),
  lessons: z.int(),
  skipped: doc(z.int(), "The items for which there was no room."),
});
export interface Restored extends Infer<typeof restoredSchema> {}

/** Under the 1 MB that nginx takes unless it is told otherwise. */
const PART_BYTES = 900_000;

/** The report of a restore before it has added anything. */
export function nothingRestored(): Record<keyof Restored, number> {
  const none = { games: 0, continued: 0, parted: 0, unranked: 0, skipped: 0 };
  return { ...none, patterns: 0, highScores: 0, results: 0, lessons: 0 };
}

/** The text of a backup: JSON, with a line for each game and each other item. */
export function formatBackup(backup: Backup): string {
  const fields = Object.entries(backup).map(([key, value]) => {
    const lines = Array.isArray(value) && value.length > 0 && value.map((item) => JSON.stringify(item));
    return `"${key}":${lines ? `[\n${lines.join(",\n")}\n]` : JSON.stringify(value)}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** The items that must be sent together. A game goes with its high score and results, so that they get the same id. */
function groupsOf({ games, patterns, highScores, results, lessons }: Backup): (readonly object[])[] {
  const byOrigin = new Map<string, object[]>();
  for (const item of [...games, ...highScores, ...results]) {
    const origin = originOf("id" in item ? item.id : item.gameId);
    const group = byOrigin.get(origin) ?? [];
    group.push(item);
    byOrigin.set(origin, group);
  }
  return [...byOrigin.values(), lessons, ...patterns.map((pattern) => [pattern])];
}

/** Sends a backup of any size to a server in small ones, and without the tokens, which are none of its business. */
export async function restoreInParts(
  backup: Backup,
  send: (part: Backup) => Promise<Restored>,
): Promise<Restored> {
  const parts = [new Set<object>()];
  let bytes = 0;
  for (const group of groupsOf(backup)) {
    const size = new TextEncoder().encode(JSON.stringify(group)).length;
    if (bytes + size > PART_BYTES) {
      parts.push(new Set());
      bytes = 0;
    }
    bytes += size;
    for (const item of group) parts.at(-1)?.add(item);
  }
  const total = nothingRestored();
  for (const part of parts) {
    const lists = LISTS.map((list) => [list, backup[list].filter((item) => part.has(item))]);
    const restored = await send({ ...backup, servers: {}, ...Object.fromEntries(lists) });
    for (const count of Object.keys(total) as (keyof Restored)[]) total[count] += restored[count];
  }
  return total;
}
