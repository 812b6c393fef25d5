import type pg from "pg";
import type { Query, Statements } from "../database.ts";

const statementNames = new Map<string, string>();

/** A statement that has a name is parsed and planned once on each connection. */
function send(
  connection: pg.Pool | pg.ClientBase,
  { sql: text, parameters }: Query,
): Promise<pg.QueryResult> {
  const name = statementNames.get(text) ?? `gridplay_${statementNames.size}`;
  statementNames.set(text, name);
  return connection.query({ name, text, values: [...parameters] });
}

/** Runs statements on one connection, or on any of a pool's. */
export function statementsOf(connection: pg.Pool | pg.ClientBase): Statements {
  return {
    all: async (query) => (await send(connection, query)).rows,
    run: async (query) => (await send(connection, query)).rowCount ?? 0,
  };
}

/** Takes a connection from the pool for the length of some work. */
export async function withClient<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    const result = await work(client);
    client.release();
    return result;
  } catch (error) {
    // Dropping the connection rolls back, and works even when the connection is what has failed.
    client.release(true);
    throw error;
  }
}

/** A lost connection also fails the statement under way, if there is one, and that is where it is handled. */
export function ignoreError(): void {}
