import type { ChangeListener } from "@gridplay/host";
import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
} from "kysely";
import pg from "pg";
import type { Database, Dialect, Query, Transaction } from "../database.ts";
import { Notifications } from "./notifications.ts";

/** PostgreSQL's dialect. */
export const POSTGRES: Dialect = {
  db: new Kysely({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  }),
  keyType: sql`text collate "C"`,
  tableOptions: sql``,
  text: (column) => sql.ref(column),
};

const statementNames = new Map<string, string>();

/** A statement that has a name is parsed and planned once on each connection. */
function send(connection: pg.Pool | pg.Client, { sql: text, parameters }: Query): Promise<pg.QueryResult> {
  const name = statementNames.get(text) ?? `gridplay_${statementNames.size}`;
  statementNames.set(text, name);
  return connection.query({ name, text, values: [...parameters] });
}

/** The statements of a connection that is inside a transaction. */
export function statementsOf(client: pg.Client): Omit<Transaction, "announce"> {
  return {
    one: async (query) => (await send(client, query)).rows[0],
    all: async (query) => (await send(client, query)).rows,
    run: async (query) => (await send(client, query)).rowCount ?? 0,
  };
}

/** A lost connection also fails the statement under way, if there is one, and that is where it is handled. */
export function ignoreError(): void {}

/** A PostgreSQL database that any number of servers share. */
export class PostgresDatabase implements Database {
  readonly dialect = POSTGRES;
  readonly #pool: pg.Pool;
  readonly #notifications: Notifications;

  private constructor(config: pg.ClientConfig, timeoutMs: number) {
    const withTimeout = { ...config, query_timeout: timeoutMs };
    // A server that stalls in a transaction must not keep its games locked against the others.
    this.#pool = new pg.Pool({ ...withTimeout, idle_in_transaction_session_timeout: 2 * timeoutMs });
    this.#pool.on("error", ignoreError).on("connect", (client) => client.on("error", ignoreError));
    this.#notifications = new Notifications(withTimeout, timeoutMs, (query) => this.all(query));
  }

  static async connect(config: pg.ClientConfig, timeoutMs: number): Promise<PostgresDatabase> {
    const database = new PostgresDatabase(config, timeoutMs);
    await database.#notifications.listen();
    return database;
  }

  async one<Row>(query: Query<Row>): Promise<Row | undefined> {
    return (await this.all(query))[0];
  }

  async all<Row>(query: Query<Row>): Promise<Row[]> {
    return (await send(this.#pool, query)).rows;
  }

  async transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const client = await this.#pool.connect();
    const changed: string[] = [];
    try {
      // Under a stricter default, a conflict between two servers would be an error instead of an answer.
      await client.query("begin isolation level read committed");
      const result = await work({ ...statementsOf(client), announce: (id) => changed.push(id) });
      if (changed.length > 0) await send(client, this.#notifications.announcement(changed));
      await client.query("commit");
      client.release();
      return result;
    } catch (error) {
      // Dropping the connection rolls back, and works even when the connection is what has failed.
      client.release(true);
      throw error;
    }
  }

  watch(listener: ChangeListener): () => void {
    return this.#notifications.watch(listener);
  }

  async close(): Promise<void> {
    this.#notifications.stop();
    await this.#pool.end();
  }
}
