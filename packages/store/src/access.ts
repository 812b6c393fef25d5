import type { Query, Transaction } from "./database.ts";

/** How the parts of the store reach the database: with its schema checked, and with writes that closing waits for. */
export interface Access {
  select<Row>(query: Query<Row>): Promise<Row[]>;
  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
}

/** A damaged row comes out as undefined, which the host reports or skips. */
export function decode(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
