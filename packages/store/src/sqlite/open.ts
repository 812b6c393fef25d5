import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileProblem } from "@gridplay/files";
import type { ServerStore } from "@gridplay/host";
import { messageOf } from "@gridplay/protocol";
import { codeOf, isCorruption, StoreError } from "../database.ts";
import { type Dialect, migrate, refuseNewerSchema, SCHEMA_VERSION, SELECT_VERSION } from "../migrations.ts";
import { SqlStore } from "../sql-store.ts";
import { Connection } from "./connection.ts";
import { retryWhileLocked, SqliteDatabase } from "./database.ts";

/** On macOS only a full sync reaches the disk itself; other systems ignore that setting. */
const SETTINGS = ["journal_mode = wal", "synchronous = full", "fullfsync = on", "foreign_keys = on"];

const SQLITE: Dialect = { keyType: "text", tableOptions: "without rowid" };

function unusableFile(path: string, problem: string, cause?: unknown): StoreError {
  const advice = "It has been left as it is: put a backup in its place, or move it away to start afresh.";
  return new StoreError(`${path} ${problem}. ${advice}`, cause);
}

function openingError(path: string, cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  if (codeOf(cause) === "SQLITE_NOTADB") return unusableFile(path, "is not a Gridplay database", cause);
  if (isCorruption(cause)) return unusableFile(path, "is damaged", cause);
  // Node's recursive `mkdir` gives ENOENT for a read-only disk, so that code tells nothing here.
  if (cause instanceof Error && "syscall" in cause && codeOf(cause) !== "ENOENT")
    return new StoreError(`${path} ${fileProblem(cause, "write")}.`, cause);
  const advice = codeOf(cause).startsWith("SQLITE_BUSY")
    ? "Close the other program that is using it."
    : "Check that you may write there, and that the disk has room.";
  return new StoreError(`${path} cannot be opened (${messageOf(cause)}). ${advice}`, cause);
}

/** Games hold their secrets, so only the user may read the file. SQLite gives its side files the same mode. */
function createPrivately(path: string): void {
  const folder = dirname(path);
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new StoreError(`${path} cannot be made: ${folder} is a file, not a folder.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    const found = statSync(path);
    // SQLite would take a file of one byte for an empty one, and write over it.
    if (!found.isFile() || found.size === 1) throw unusableFile(path, "is not a Gridplay database");
  }
}

/** Looks without writing, so that a file which is refused stays as it was. */
function versionOf(path: string, connection: Connection): number {
  const [counts] = connection.all<{ tables: number; ours: number }>(
    "select count(*) as tables, count(*) filter (where name = 'gridplay_schema') as ours from sqlite_schema",
  );
  if (counts?.tables === 0) return 0;
  if (counts?.ours === 0) throw unusableFile(path, "is not a Gridplay database");
  const version = connection.all<{ version: unknown }>(SELECT_VERSION)[0]?.version;
  if (typeof version !== "number") throw unusableFile(path, "is damaged");
  refuseNewerSchema(version, path);
  return version;
}

/** Opens the store in a SQLite file, which is made or migrated as needed. Every failure is a {@link StoreError}. */
export async function openSqliteStore(file: string): Promise<ServerStore> {
  // SQLite gives other meanings to names such as `:memory:` and `file:games.db`.
  const path = resolve(file);
  let opened: Connection | undefined;
  try {
    createPrivately(path);
    const connection = await Connection.open(path);
    opened = connection;
    const version = await retryWhileLocked(() => versionOf(path, connection));
    for (const setting of SETTINGS) await retryWhileLocked(() => connection.execute(`pragma ${setting}`));
    const database = new SqliteDatabase(connection);
    if (version < SCHEMA_VERSION) await database.transaction((inside) => migrate(path, SQLITE, inside));
    return new SqlStore(database);
  } catch (error) {
    opened?.close();
    throw openingError(path, error);
  }
}
