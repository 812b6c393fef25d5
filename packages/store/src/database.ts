import type { ChangeListener } from "@gridplay/host";
import type { AliasableExpression, Expression, Kysely } from "kysely";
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
  /** A text column, in a form that is safe to select even if its bytes are damaged. */
  text(column: string): AliasableExpression<string>;
}

/** Runs the statements that give rows. */
export interface Reader {
  one<Row>(query: Query<Row>): Promise<Row | undefined>;
  all<Row>(query: Query<Row>): Promise<Row[]>;
}

/** Runs statements inside a transaction. */
export interface Transaction extends Reader {
  /** Gives the number of rows that were changed. */
  run(query: Query): Promise<number>;
  /** Has other processes told of a change to this game, if the transaction goes through. */
  announce(id: string): void;
}

/** What the store needs of SQLite or PostgreSQL. Its own reads see only what has been committed. */
export interface Database extends Reader {
  readonly dialect: Dialect;
  /** Runs the work atomically, and resolves when it is durable. Calls must not overlap. */
  transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  watch(listener: ChangeListener): () => void;
  close(): Promise<void>;
}
