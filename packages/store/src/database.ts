import {
  type ChangeListener,
  type Collection,
  type Commit,
  type GameRevision,
  isAtRevision,
} from "@gridplay/host";
import { HostError } from "@gridplay/protocol";

/* What SQLite and PostgreSQL have in common. A statement is plain SQL that suits both, with a `?` for each value. */

/** Runs the statements that give rows. */
export interface Reader {
  all<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
}

/** Runs statements inside a transaction. */
export interface Statements extends Reader {
  /** Gives the number of rows that were changed. */
  run(sql: string, ...values: unknown[]): Promise<number>;
}

/** A transaction of the store. */
export interface Transaction extends Statements {
  /** Waits for every other transaction that has locked this name. It is for what has no row to lock. */
  lock(name: string): Promise<unknown>;
  /** Has other processes told of a change to what has these ids, if the transaction goes through. */
  announce(ids: readonly string[]): Promise<unknown>;
}

/**
 * What the store needs of SQLite or PostgreSQL. Its own reads see only what has been committed.
 * Both ways of writing are atomic, resolve when they are durable, and refuse a schema that is newer than ours.
 */
export interface Database extends Reader {
  readonly isOverNetwork: boolean;
  /** A move's write, which each database makes in its own quickest way. */
  commit(commit: Commit, rematch?: Commit): Promise<boolean>;
  /** Any other write. The work may be run more than once. */
  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  watch(listener: ChangeListener): () => void;
  close(): Promise<void>;
}

/** Each collection's table, with its columns for an item's key and for its value as JSON. */
export const ITEM_TABLES: Record<Collection, Record<"table" | "key" | "value", string>> = {
  patterns: { table: "patterns", key: "key", value: "pattern" },
  highScores: { table: "high_scores", key: "game_id", value: "score" },
  lessons: { table: "lessons", key: "key", value: "lesson" },
  results: { table: "results", key: "key", value: "result" },
  wordLists: { table: "word_lists", key: "key", value: "list" },
};

/** The statement that adds a player, a key and a value to a collection, unless the key is in use. */
export function insertItem(collection: Collection): string {
  const { table, key, value } = ITEM_TABLES[collection];
  return `insert into ${table} (player, ${key}, ${value}) values (?, ?, ?) on conflict do nothing`;
}

/** A seat's `ended`: 0 while its game runs, 2 while a rematch waits for an answer, and otherwise 1. */
export function endedColumn({ ended, isRematchOpen }: Commit): number {
  return isRematchOpen ? 2 : Number(ended);
}

/** A game with its two seats. */
export interface GameRow {
  readonly format: number;
  readonly version: number;
  readonly first: string | null;
  readonly second: string | null;
  readonly first_offer: string | null;
  readonly second_offer: string | null;
}

/** What follows `select` to give each game as a {@link GameRow}. */
export const GAME_ROWS = `
  format, games.version, first.player as first, second.player as second,
  first.offer_hash as first_offer, second.offer_hash as second_offer
  from games
  left join seats as first on first.game_id = id and first.seat = 0
  left join seats as second on second.game_id = id and second.seat = 1`;

/** The statement that gives one game's row. */
export const SELECT_GAME = `select ${GAME_ROWS} where id = ?`;

/** Whether a game is as a write expects it. One that has no row is at version 0. */
export function isUnchanged(expected: Commit | GameRevision, row: GameRow | undefined): boolean {
  return isAtRevision(expected, row?.version ?? 0, [row?.first ?? null, row?.second ?? null]);
}

/** A row of a list of ids. */
export type IdRow = { readonly id: string };

/** The ids in such rows. */
export function idsOf(rows: readonly IdRow[]): string[] {
  return rows.map(({ id }) => id);
}

/** A damaged row comes out as undefined, which the host reports or skips. */
export function decode(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The database's name for a failure, such as `SQLITE_BUSY`, or the system's, such as `EACCES`. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  if ("sqliteCodeName" in error) return String(error.sqliteCodeName);
  return "code" in error ? String(error.code) : "";
}

/** Whether SQLite or PostgreSQL has found its own files damaged. */
export function isCorruption(error: unknown): boolean {
  return /^(SQLITE_CORRUPT|XX001)/.test(codeOf(error));
}

/** A database that cannot be used. The message names it and says what to do. */
export class StoreError extends HostError {
  constructor(message: string, cause?: unknown) {
    super("unavailable", message, { cause });
  }
}
