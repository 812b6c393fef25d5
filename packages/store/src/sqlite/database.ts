import { setTimeout as pause } from "node:timers/promises";
import type { ChangeListener, Commit } from "@gridplay/host";
import type { Database, Query, Transaction } from "../database.ts";
import { codeOf } from "../errors.ts";
import { checkSchema } from "../migrations.ts";
import { writeCommit } from "./commit.ts";
import type { Connection } from "./connection.ts";
import { SQLITE } from "./dialect.ts";
import { WriteQueue } from "./write-queue.ts";

const LONGEST_WAIT_MS = 5000;
const RETRY_MS = 5;
const POLL_MS = 100;

/** It changes whenever another connection commits. */
const DATA_VERSION: Query<{ data_version: number }> = { sql: "pragma data_version", parameters: [] };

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

/** A SQLite file that other processes may have open too. */
export class SqliteDatabase implements Database {
  readonly dialect = SQLITE;
  readonly #writes = new WriteQueue((work) =>
    this.transaction(async (transaction) => {
      await checkSchema(transaction);
      await work(transaction);
    }),
  );
  readonly #connection: Connection;
  readonly #inside: Transaction;
  /** The transaction under way. Reads share its connection, so they wait for it to end. */
  #writing: Promise<void> | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#inside = {
      all: async (query) => connection.all(query),
      run: async (query) => connection.run(query),
      // The transaction has the whole file locked already.
      lock: async () => {},
      // Other processes see by themselves that the file has changed.
      announce: () => {},
    };
  }

  all<Row>(query: Query<Row>): Promise<Row[]> {
    return this.#committed(() => this.#connection.all(query));
  }

  commit(commit: Commit, rematch?: Commit): Promise<boolean> {
    return this.write(async () => writeCommit(this.#connection, commit, rematch));
  }

  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#writes.write(work);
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

  #committed<T>(read: () => T): Promise<T> {
    return retryWhileLocked(async () => {
      while (this.#writing !== undefined) await this.#writing;
      return read();
    });
  }

  /** A failure counts as a change, so that waiting requests read the store and get its error. */
  #dataVersion(): number | undefined {
    try {
      return this.#connection.all(DATA_VERSION)[0]?.data_version;
    } catch {
      return undefined;
    }
  }
}
