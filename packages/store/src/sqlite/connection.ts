import Libsql from "libsql";
import type { Query } from "../database.ts";

/** SQLite's own waiting stops the whole process, so it is kept short, and longer waits are made between tries. */
const BUSY_TIMEOUT_MS = 10;

const utf8 = new TextDecoder();

/** Texts are selected as bytes, since libsql aborts the process over one that is not valid UTF-8. */
function decoded<Row>(row: unknown): Row {
  const columns = row as Record<string, unknown>;
  for (const name in columns) {
    const value = columns[name];
    if (value instanceof ArrayBuffer || value instanceof Uint8Array) columns[name] = utf8.decode(value);
  }
  return row as Row;
}

/** One connection to a SQLite file, with its statements prepared once. */
export class Connection {
  #libsql: Libsql.Database | undefined;
  readonly #statements = new Map<string, Libsql.Statement<unknown[]>>();

  constructor(path: string) {
    this.#libsql = new Libsql(path);
    this.execute(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }

  /** A statement is either for `one` or for `all`: after `all`, libsql would ignore the values given to `one`. */
  one<Row>({ sql, parameters }: Query<Row>): Row | undefined {
    return decoded(this.#using(sql, (statement) => statement.get(parameters)));
  }

  all<Row>({ sql, parameters }: Query<Row>): Row[] {
    return this.#using(sql, (statement) => statement.all(parameters)).map(decoded<Row>);
  }

  run({ sql, parameters }: Query): number {
    return this.#using(sql, (statement) => statement.run(parameters)).changes;
  }

  execute(sql: string): void {
    this.#open().exec(sql);
  }

  /** Some failures, such as a full disk, end the transaction by themselves. */
  rollBack(): void {
    if (this.#libsql?.inTransaction) this.execute("rollback");
  }

  close(): void {
    this.#statements.clear();
    this.#libsql?.close();
    this.#libsql = undefined;
  }

  /** libsql aborts the process when a closed connection is used. */
  #open(): Libsql.Database {
    if (this.#libsql === undefined) throw new Error("the database has been closed");
    return this.#libsql;
  }

  #using<T>(sql: string, use: (statement: Libsql.Statement<unknown[]>) => T): T {
    let statement = this.#statements.get(sql);
    if (statement === undefined) {
      statement = this.#open().prepare(sql);
      this.#statements.set(sql, statement);
    }
    try {
      return use(statement);
    } catch (error) {
      // libsql does not reset a statement that has failed.
      this.#statements.delete(sql);
      throw error;
    }
  }
}
