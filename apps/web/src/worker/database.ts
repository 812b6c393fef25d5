import type { Entry } from "@gridplay/core";
import type { PackedList, ReadOptions } from "@gridplay/dictionary/base";
import type { GameRow } from "@gridplay/host";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Why nothing can be saved, to follow a colon. */
export const NO_STORAGE = "this browser's storage cannot be opened";

/** Raise it, and add a step to `upgrade`, when a store or an index changes. */
const VERSION = 4;
/** While a browser is still clearing a site, it refuses to open its database. */
const CLEARING_MS = 1000;

type ItemStore = { key: [player: string, key: string]; value: unknown };

interface ListFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Only before version 4. */
  readonly keepCapitals?: boolean;
}

interface ReadList {
  readonly list: PackedList;
  readonly options: ReadOptions;
  readonly description: string;
}

/** The stores of the browser's database. */
export interface Schema extends DBSchema {
  games: { key: string; value: GameRow };
  entries: { key: [game: string, number: number]; value: Entry };
  patterns: ItemStore;
  scores: ItemStore;
  lessons: ItemStore;
  results: ItemStore;
  wordLists: ItemStore;
  /** The player's word list: its file under `word-list`, and what was made of that under `word-list-read`. */
  files: { key: "word-list" | "word-list-read"; value: ListFile | ReadList };
}

/** The browser's database. */
export type OpenDatabase = IDBPDatabase<Schema>;

/** Gives the browser's database, and opens it again if it has been closed. */
export type Database = () => Promise<OpenDatabase>;

/** Loads at the first call, and keeps the result. A failure is not kept, so the next call tries again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** Rejects if the browser has no storage to give. `onCleared` is told when the site's data is cleared. */
export async function openDatabase(name: string, onCleared = (): void => {}): Promise<Database> {
  let wasOpen = false;
  const open = async (): Promise<OpenDatabase> => {
    const opened = await openDB<Schema>(name, VERSION, {
      upgrade(old, version) {
        if (version < 1) {
          if (wasOpen) onCleared();
          old.createObjectStore("games", { keyPath: "id" });
          for (const store of ["entries", "patterns", "scores", "files"] as const)
            old.createObjectStore(store);
        }
        if (version < 2) old.createObjectStore("lessons");
        if (version < 3) old.createObjectStore("results");
        if (version < 4) old.createObjectStore("wordLists");
      },
      // A newer page in another tab must not wait for this one to be closed, and neither must a deletion.
      blocking() {
        opened.close();
        closed();
      },
      terminated: () => closed(),
    }).catch((cause: Error) => {
      const isOld = cause.name === "VersionError";
      throw new Error(
        isOld ? "a newer Gridplay uses this browser's storage, so reload the page" : NO_STORAGE,
        { cause },
      );
    });
    return opened;
  };
  let database = once(open);
  const closed = (): void => {
    [database, wasOpen] = [once(open), true];
    // Only opening it again shows whether the data is still there. If that fails, the next use reports it.
    setTimeout(() => database().catch(() => {}), CLEARING_MS);
  };
  await database();
  return () => database();
}
