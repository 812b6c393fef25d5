import { MEMORY_LENGTH } from "@gridplay/ai";
import { GAMES } from "@gridplay/core";
import * as z from "zod/mini";
import { lessonSchema, patternSchema } from "../battleship/formats.ts";
import { FORMATS } from "../formats/games.ts";
import { between, date, gameId, listUpTo, seat, textUpTo } from "../formats/parts.ts";
import { resultSchema } from "../formats/results.ts";
import type { Backup, Restored } from "./backup.ts";

/** The version of the file. Its games have a version of their own. */
export const BACKUP_FORMAT = 1;

/** Room for about 20,000 games. A larger file is refused unread. */
export const MAX_BACKUP_BYTES = 250_000_000;

/** The most games, high scores or results in a backup, and the most of the last two that restoring gives a player. */
export const MOST_RECORDS = 100_000;

/** The most versions of one game, each played on in its own way. */
export const MOST_VERSIONS = 20;

/** The shape of a game in a backup. Its entries are for the rules to check. */
export const backupGameSchema = z.object({
  id: gameId,
  format: z.int(),
  seat,
  entries: z.array(z.unknown()),
});

/** The most items in each of a backup's lists. Version 1.0.0 had no limit on patterns. */
export const MOST_ITEMS = {
  games: MOST_RECORDS,
  patterns: 10_000,
  highScores: MOST_RECORDS,
  results: MOST_RECORDS,
  lessons: MEMORY_LENGTH,
};

/** A backup's shape. */
export const backupSchema = z.object({
  kind: z.literal("gridplay-backup"),
  format: z.int(),
  notice: z.string(),
  servers: z.record(textUpTo(2000), z.string().check(z.regex(/^[!-~]{1,200}$/))),
  leftOut: between(0, Number.MAX_SAFE_INTEGER),
  games: listUpTo(MOST_ITEMS.games, backupGameSchema),
  patterns: listUpTo(MOST_ITEMS.patterns, patternSchema),
  highScores: listUpTo(MOST_ITEMS.highScores, z.union(GAMES.map((game) => FORMATS[game].highScore))),
  results: listUpTo(MOST_ITEMS.results, resultSchema),
  lessons: listUpTo(
    MOST_ITEMS.lessons,
    z.object({
      key: z.templateLiteral([date, " ", gameId]),
      lesson: lessonSchema,
    }),
  ),
});

/** {@link Restored}, for the OpenAPI document. */
export const restoredSchema = z.object({
  games: z.int(),
  continued: z.int(),
  parted: z.int(),
  unranked: z.int(),
  patterns: z.int(),
  highScores: z.int(),
  results: z.int(),
  lessons: z.int(),
  skipped: z.int(),
}) satisfies z.ZodMiniType<Restored>;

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
