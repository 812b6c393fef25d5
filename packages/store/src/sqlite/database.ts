import { setTimeout as pause } from "node:timers/promises";
import type { ChangeListener } from "@gridplay/host";
import { DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import type { Database, Dialect, Query, Transaction } from "../database.ts";
import { codeOf } from "../errors.ts";
import type { Connection } from "./connection.ts";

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
  readonly dialect: Dialect = {
    db: new Kysely({
      dialect: {
        createAdapter: () => new SqliteAdapter(),
        createDriver: () => new DummyDriver(),
        createIntrospector: (db) => new SqliteIntrospector(db),
        createQueryCompiler: () => new SqliteQueryCompiler(),
      },
    }),
    keyType: sql`text`,
    tableOptions: sql`without rowid`,
    text: (column) => sql`cast(${sql.ref(column)} as blob)`,
  };
  readonly #connection: Connection;
  readonly #inside: Transaction;
  /** The transaction under way. Reads share its connection, so they wait for it to end. */
  #writing: Promise<void> | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#inside = {
      one: async (query) => connection.one(query),
      all: async (query) => connection.all(query),
      run: async (query) => connection.run(query),
      // Other processes see by themselves that the file has changed.
      announce: () => {},
    };
  }

  one<Row>(query: Query<Row>): Promise<Row | undefined> {
    return this.#committed(() => this.#connection.one(query));
  }

  all<Row>(query: Query<Row>): Promise<Row[]> {
    return this.#committed(() => this.#connection.all(query));
  }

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
      // libsql lets go of the file only when its statements are collected, too late to fold the log in.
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
      return this.#connection.one(DATA_VERSION)?.data_version;
    } catch {
      return undefined;
    }
  }
}
