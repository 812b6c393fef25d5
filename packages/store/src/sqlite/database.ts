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

/** A write that waits for its transaction. */
interface Write {
  /** Does the work, and gives the function that tells the caller of it. */
  readonly perform: (transaction: Transaction) => Promise<() => void>;
  readonly reject: (error: unknown) => void;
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
  connection.run(
    "insert into commits (game_id, version, entries) values (?, ?, ?)",
    id,
    reached,
    JSON.stringify(entries),
  );
  for (const { seat, player } of seated)
    connection.run("insert into seats (game_id, seat, player, ended) values (?, ?, ?, 0)", id, seat, player);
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
  #waiting: Write[] = [];
  #draining: Promise<void> | undefined;
  /** The transaction under way. Reads share its connection, so they wait for it to end. */
  #writing: Promise<void> | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#inside = {
      all: async (sql, ...values) => connection.all(sql, ...values),
      run: async (sql, ...values) => connection.run(sql, ...values),
      // The transaction has the whole file locked already.
      lock: async () => {},
      // Other processes see by themselves that the file has changed.
      announce: () => {},
    };
  }

  all<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return retryWhileLocked(async () => {
      while (this.#writing !== undefined) await this.#writing;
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
      const perform: Write["perform"] = (transaction) =>
        work(transaction).then((value) => () => resolve(value));
      this.#waiting.push({ perform, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** One transaction, whatever the schema's version. Calls must not overlap. */
  async transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    let finish = (): void => {};
    await retryWhileLocked(() => {
      this.#connection.execute("begin immediate");
      this.#writing = new Promise((resolve) => {
        finish = resolve;
      });
    });
    try {
      const result = await work(this.#inside);
      this.#connection.execute("commit");
      return result;
    } finally {
      this.#writing = undefined;
      finish();
      this.#connection.rollBack();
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
      let group = this.#waiting;
      this.#waiting = [];
      while (group.length > 0) group = await this.#writeGroup(group);
    }
    this.#draining = undefined;
  }

  /** Gives the writes that must be tried again, because they were undone with one that failed. */
  async #writeGroup(group: readonly Write[]): Promise<Write[]> {
    let running: Write | undefined;
    const answers: (() => void)[] = [];
    try {
      await this.transaction(async (transaction) => {
        await checkSchema(transaction);
        for (running of group) answers.push(await running.perform(transaction));
        running = undefined;
      });
    } catch (error) {
      // A failed BEGIN or COMMIT fails the whole group. A failed COMMIT may have been applied, so it is never retried.
      const failed = running === undefined ? group : [running];
      for (const { reject } of failed) reject(error);
      return group.filter((write) => !failed.includes(write));
    }
    for (const answer of answers) answer();
    return [];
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
