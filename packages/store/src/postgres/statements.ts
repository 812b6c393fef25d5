import type pg from "pg";
import type { Statements } from "../database.ts";

const prepared = new Map<string, { readonly name: string; readonly text: string }>();

/** Gives a statement a name, so that each connection parses and plans it once, and numbers its values as `$1`, `$2`. */
function prepare(sql: string): { readonly name: string; readonly text: string } {
  let count = 0;
  const statement = prepared.get(sql) ?? {
    name: `gridplay_${prepared.size}`,
    text: sql.replaceAll("?", () => `$${++count}`),
  };
  prepared.set(sql, statement);
  return statement;
}

/** Runs statements on one connection, or on any of a pool's. */
export function statementsOf(connection: pg.Pool | pg.ClientBase): Statements {
  return {
    all: async (sql, ...values) => (await connection.query({ ...prepare(sql), values })).rows,
    run: async (sql, ...values) => (await connection.query({ ...prepare(sql), values })).rowCount ?? 0,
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
