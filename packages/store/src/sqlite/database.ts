import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import type { ChangeListener, Commit } from "@gridplay/host";
import {
  codeOf,
  type Database,
  endedColumn,
  type GameRow,
  insertItem,
  isUnchanged,
  SELECT_GAME,
  type Transaction,
} from "../database.ts";
import { checkSchema } from "../migrations.ts";
import type { Connection } from "./connection.ts";

const LONGEST_WAIT_MS = 5000;
const RETRY_MS = 5;
const POLL_MS = 100;

const INSERT_GAME =
  "insert into games (format, version, deadline, unplayed_since, id) values (?, ?, ?, ?, ?)";
const UPDATE_GAME = "update games set format = ?, version = ?, deadline = ?, unplayed_since = ? where id = ?";
const INSERT_COMMIT = "insert into commits (game_id, version, entries) values (?, ?, ?)";
const INSERT_SEAT = "insert into seats (game_id, seat, player, ended) values (?, ?, ?, 0)";

/** A write that waits for its transaction. */
interface Write {
  work(transaction: Transaction): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Makes a call, and makes it again for a few seconds if another process has the file locked. */
export async function retryWhileLocked<T>(call: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!codeOf(error).startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
      await pause(RETRY_MS);
    }
  }
}

/** Writes a commit that has been checked, inside the open transaction. */
function applyCommit(connection: Connection, commit: Commit): void {
  const { id, format, version, entries, seated, ended, deadline = null, items = [], played } = commit;
  const reached = version + entries.length;
  const unplayedSince = version > 0 || played ? null : (entries[0]?.time ?? null);
  connection.run(version === 0 ? INSERT_GAME : UPDATE_GAME, format, reached, deadline, unplayedSince, id);
  connection.run(INSERT_COMMIT, id, reached, JSON.stringify(entries));
  for (const { seat, player } of seated) connection.run(INSERT_SEAT, id, seat, player);
  if (ended) connection.run("update seats set ended = ? where game_id = ?", endedColumn(commit), id);
  for (const { player, collection, key, value } of items)
    connection.run(insertItem(collection), player, key, JSON.stringify(value));
}

/**
 * A SQLite file that other processes may have open too. The writes of one turn of the event loop go into one
 * transaction, so that they share one wait for the disk.
 */
export class SqliteDatabase implements Database {
  readonly isOverNetwork = false;
  readonly #connection: Connection;
  readonly #inside: Transaction;
  readonly #waiting: Write[] = [];
  #draining: Promise<void> | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#inside = {
      all: async (sql, ...values) => connection.all(sql, ...values),
      run: async (sql, ...values) => connection.run(sql, ...values),
      // The transaction has the whole file locked already.
      lock: async () => {},
      // Other processes see by themselves that the file has changed.
      announce: async () => {},
    };
  }

  all<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return retryWhileLocked(async () => {
      // Reads share the connection, and must not see what has yet to be committed.
      while (this.#connection.isInTransaction) await nextTurn();
      return this.#connection.all<Row>(sql, ...values);
    });
  }

  commit(commit: Commit, rematch?: Commit): Promise<boolean> {
    return this.write(async () => {
      if (!isUnchanged(commit, this.#connection.all<GameRow>(SELECT_GAME, commit.id)[0])) return false;
      applyCommit(this.#connection, commit);
      if (rematch) applyCommit(this.#connection, rematch);
      return true;
    });
  }

  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ work, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** One transaction, whatever the schema's version. Calls must not overlap. */
  async transaction(work: (transaction: Transaction) => Promise<void>): Promise<void> {
    await retryWhileLocked(() => this.#connection.execute("begin immediate"));
    try {
      await work(this.#inside);
      this.#connection.execute("commit");
    } finally {
      // Some failures, such as a full disk, end the transaction by themselves.
      if (this.#connection.isInTransaction) this.#connection.execute("rollback");
    }
  }

  watch(listener: ChangeListener): () => void {
    let seen = this.#dataVersion();
    const timer = setInterval(() => {
      const before = seen;
      seen = this.#dataVersion();
      if (seen !== before) listener(undefined);
    }, POLL_MS).unref();
    return () => clearInterval(timer);
  }

  async close(): Promise<void> {
    try {
      // The library lets go of the file only when its statements are collected, too late to fold the log in.
      this.#connection.execute("pragma wal_checkpoint(truncate)");
    } catch {
      // Nothing is lost: the log is durable, and the next process to open the file reads it.
    }
    this.#connection.close();
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      await this.#writeGroup(this.#waiting.splice(0));
    }
    this.#draining = undefined;
  }

  async #writeGroup(group: readonly Write[]): Promise<void> {
    let running: Write | undefined;
    const results = new Map<Write, unknown>();
    try {
      await this.transaction(async (transaction) => {
        await checkSchema(transaction);
        for (running of group) results.set(running, await running.work(transaction));
        running = undefined;
      });
      for (const [{ resolve }, result] of results) resolve(result);
    } catch (error) {
      // A failed BEGIN or COMMIT fails the whole group. A failed COMMIT may have been applied, so it is never retried.
      for (const { reject } of running ? [running] : group) reject(error);
      // The others were undone with the one that failed.
      if (running) this.#waiting.unshift(...group.filter((write) => write !== running));
    }
  }

  /** It changes whenever another connection commits. A failure counts as a change, so that waiting requests read the store and get its error. */
  #dataVersion(): number | undefined {
    try {
      return this.#connection.all<{ data_version: number }>("pragma data_version")[0]?.data_version;
    } catch {
      return undefined;
    }
  }
}
