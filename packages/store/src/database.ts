import type { ChangeListener, Commit } from "@gridplay/host";
import type { Expression, Kysely } from "kysely";
import type { Schema } from "./schema.ts";

/** A statement with its values, ready to send. */
export interface Query<Row = unknown> {
  readonly sql: string;
  readonly parameters: readonly unknown[];
  /** Never set: it only carries the type of the rows. */
  readonly row?: Row;
}

/** The few places where the SQL of SQLite and PostgreSQL differs. */
export interface Dialect {
  /** Writes statements and never runs them, so each is compiled once and not at every move. */
  readonly db: Kysely<Schema>;
  /** The type of a text that is sorted by its bytes, whatever the database's language. */
  readonly keyType: Expression<unknown>;
  /** What follows the definition of a table that is only ever reached through its keys. */
  readonly tableOptions: Expression<unknown>;
}

/** Runs the statements that give rows. */
export interface Reader {
  all<Row>(query: Query<Row>): Promise<Row[]>;
}

/** Runs statements inside a transaction. */
export interface Statements extends Reader {
  /** Gives the number of rows that were changed. */
  run(query: Query): Promise<number>;
}

/** A transaction of the store. */
export interface Transaction extends Statements {
  /** Waits for every other transaction that has locked this name. It is for what has no row to lock. */
  lock(name: string): Promise<void>;
  /** Has other processes told of a change to this game, if the transaction goes through. */
  announce(id: string): void;
}

/**
 * What the store needs of SQLite or PostgreSQL. Its own reads see only what has been committed.
 * Both ways of writing are atomic, resolve when they are durable, and refuse a schema that is newer than ours.
 */
export interface Database extends Reader {
  readonly dialect: Dialect;
  /** A move's write, which each database makes in its own quickest way. */
  commit(commit: Commit, rematch?: Commit): Promise<boolean>;
  /** Any other write. The work may be run more than once. */
  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  watch(listener: ChangeListener): () => void;
  close(): Promise<void>;
}
