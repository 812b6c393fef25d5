import { GAMES } from "@gridplay/core";
import * as z from "zod/mini";
import { lessonSchema, patternSchema } from "../battleship/formats.ts";
import { FORMATS } from "../formats/games.ts";
import { damaged, refuseNewer, shapeFault } from "../formats/history.ts";
import { formatOf, readJson } from "../formats/json-file.ts";
import { seat } from "../formats/parts.ts";
import { resultSchema } from "../formats/results.ts";
import { GAME_ID } from "../secrets.ts";
import type { Backup, Restored } from "./backup.ts";

/** The version of the file. Its games have a version of their own. */
export const BACKUP_FORMAT = 1;

/** Room for about 20,000 games. A larger file is refused unread. */
export const MAX_BACKUP_BYTES = 250_000_000;

const BACKUP_FILE = { kind: "gridplay-backup", name: "a Gridplay backup", writer: "backup" } as const;

const gameId = z.string().check(z.regex(GAME_ID));

/** A backup's shape. Its games are checked against the rules when they are restored. */
export const backupSchema = z.object({
  kind: z.literal(BACKUP_FILE.kind),
  format: z.int(),
  notice: z.string(),
  servers: z.record(z.string(), z.string()),
  leftOut: z.int(),
  games: z.array(z.object({ id: gameId, format: z.int(), seat, entries: z.array(z.unknown()) })),
  patterns: z.array(patternSchema),
  highScores: z.array(z.union(GAMES.map((game) => z.extend(FORMATS[game].highScore, { gameId })))),
  results: z.array(z.extend(resultSchema, { gameId })),
  lessons: z.array(z.object({ key: z.string().check(z.regex(/^[ -~]{1,60}$/)), lesson: lessonSchema })),
}) satisfies z.ZodMiniType<Backup>;

/** {@link Restored}, for the OpenAPI document. */
export const restoredSchema = z.object({
  games: z.int(),
  unranked: z.int(),
  patterns: z.int(),
  highScores: z.int(),
  results: z.int(),
  lessons: z.int(),
  skipped: z.int(),
}) satisfies z.ZodMiniType<Restored>;

/** Any JSON as a backup. Errors begin with `name`, and say whether it is of another kind, newer or damaged. */
export function checkBackup(json: unknown, name: string): Backup {
  const format = formatOf(json, name, BACKUP_FILE);
  if (typeof format === "number") refuseNewer(name, format, BACKUP_FORMAT);
  const backup = backupSchema.safeParse(json);
  if (!backup.success) throw damaged(name, `it ${shapeFault(backup.error)}`);
  return backup.data;
}

/** Reads a backup from its text, or from its bytes in UTF-8. Errors name the file. */
export function parseBackup(contents: string | Uint8Array, fileName: string): Backup {
  return checkBackup(readJson(contents, fileName, BACKUP_FILE), fileName);
}

/** The text of a backup: JSON, with a line for each game and each other item. */
export function formatBackup(backup: Backup): string {
  const fields = Object.entries(backup).map(([key, value]) => {
    const lines = Array.isArray(value) && value.length > 0 && value.map((item) => JSON.stringify(item));
    return `"${key}":${lines ? `[\n${lines.join(",\n")}\n]` : JSON.stringify(value)}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}
