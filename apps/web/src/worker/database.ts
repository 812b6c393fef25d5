import type { Entry, TypeOf } from "@gridplay/core";
import type { Pattern } from "@gridplay/host";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Raise it, and add a step to `upgrade`, when a store or an index changes. */
const VERSION = 1;

/** Who sits in a seat, and the hash of the code with which they have offered it. */
export interface Holder {
  readonly player: string;
  readonly offer?: string;
}

/** A game without its entries. */
interface GameRow {
  readonly id: string;
  readonly format: number;
  readonly version: number;
  readonly holders: readonly (Holder | null)[];
  readonly ended: boolean;
}

export interface Schema extends DBSchema {
  games: { key: string; value: GameRow };
  entries: { key: [game: string, number: number]; value: Entry };
  patterns: { key: [player: string, key: string]; value: Pattern };
  scores: { key: [player: string, game: string]; value: TypeOf<"highScore"> };
  files: { key: "word-list"; value: { readonly name: string; readonly bytes: Uint8Array<ArrayBuffer> } };
}

export type Database = IDBPDatabase<Schema>;

export async function openDatabase(name = "gridplay"): Promise<Database> {
  const database: Database = await openDB<Schema>(name, VERSION, {
    upgrade(empty) {
      empty.createObjectStore("games", { keyPath: "id" });
      for (const store of ["entries", "patterns", "scores", "files"] as const) empty.createObjectStore(store);
    },
    // A newer page in another tab must not wait for this one to be closed.
    blocking: () => database.close(),
  });
  return database;
}
