import {
  type Entry,
  GAMES,
  type GameResult,
  type Layout,
  type Lesson,
  MEMORY_LENGTH,
  type Seat,
  type TypeOf,
} from "@gridplay/core";
import * as z from "zod/mini";
import { lessonSchema, patternSchema } from "./battleship/formats.ts";
import { FORMATS } from "./formats/games.ts";
import { between, date, gameId, listUpTo, seat, textUpTo } from "./formats/parts.ts";
import { resultSchema } from "./formats/results.ts";

/** A game in a backup. */
export interface BackupGame {
  readonly id: string;
  readonly format: number;
  readonly seat: Seat;
  readonly entries: readonly Entry[];
}

/** All that one player has, as a host has made it or as `readBackup` has checked it. */
export interface Backup {
  readonly kind: "gridplay-backup";
  readonly format: number;
  /** For whoever opens the file: that it is to be kept private. */
  readonly notice: string;
  /** The player's token for each server, by its address. A host knows none: a front end adds and takes them. */
  readonly servers: Readonly<Record<string, string>>;
  /** How many of the player's games are not in it: those that cannot be read, and on a server the running ones. */
  readonly leftOut: number;
  readonly games: readonly BackupGame[];
  readonly patterns: readonly (Layout & { readonly name: string })[];
  readonly highScores: readonly TypeOf<"highScore">[];
  readonly results: readonly GameResult[];
  readonly lessons: readonly { readonly key: string; readonly lesson: Lesson }[];
}

/** What restoring a backup has added. */
export interface Restored {
  readonly games: number;
  /** The games that were here already, and have got newer moves. */
  readonly continued: number;
  /** How many of `games` now stand beside a version that was played on in another way. */
  readonly parted: number;
  /** How many of `games` and `continued` are in mid-play, and so unranked. */
  readonly unranked: number;
  readonly patterns: number;
  readonly highScores: number;
  readonly results: number;
  readonly lessons: number;
  /** The items for which there was no room. */
  readonly skipped: number;
}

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

/** What to tell whoever makes a backup. It is written into the file too. */
export const KEEP_PRIVATE =
  "Keep this file private: whoever has it can play as you on your servers, and see your running games' secrets.";
