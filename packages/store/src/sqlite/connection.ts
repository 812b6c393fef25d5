import { messageOf } from "@gridplay/protocol";
import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";
import { StoreError } from "../database.ts";

/** SQLite's own waiting stops the whole process, so it is kept short, and longer waits are made between tries. */
const BUSY_TIMEOUT_MS = 10;

/** The library's `all` throws SQLite's message without its code. These are the codes that the store acts on. */
const CODES_BY_MESSAGE = new Map([
  ["database is locked", "SQLITE_BUSY"],
  ["database disk image is malformed", "SQLITE_CORRUPT"],
  ["file is not a database", "SQLITE_NOTADB"],
]);

/** One connection to a SQLite file, with its statements prepared once. */
export class Connection {
  readonly #database: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();

  private constructor(database: DatabaseSyncInstance) {
    this.#database = database;
  }

  /** SQLite is a native library. It is loaded only here, so that all else works on a system that lacks it. */
  static async open(path: string): Promise<Connection> {
    const { DatabaseSync } = await import("@photostructure/sqlite").catch((cause: unknown) => {
      const system = `${process.platform} on ${process.arch}`;
      const advice = "Install Gridplay again, with its optional dependencies.";
      throw new StoreError(`SQLite cannot be loaded on this system (${system}). ${advice}`, cause);
    });
    return new Connection(new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS }));
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    try {
      return this.#statement(sql).all(...values);
    } catch (error) {
      const sqliteCodeName = CODES_BY_MESSAGE.get(messageOf(error));
      throw sqliteCodeName === undefined ? error : Object.assign(error as Error, { sqliteCodeName });
    }
  }

  run(sql: string, ...values: unknown[]): number {
    return this.#statement(sql).run(...values).changes;
  }

  execute(sql: string): void {
    this.#database.exec(sql);
  }

  get isInTransaction(): boolean {
    return this.#database.isTransaction;
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #statement(sql: string): StatementSyncInstance {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
