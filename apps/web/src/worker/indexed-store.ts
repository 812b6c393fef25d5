import { type ChangeListener, type Collection, TableStore, type Tables } from "@gridplay/host";
import type { IDBPTransaction } from "idb";
import type { Database, Schema } from "./database.ts";

/** Each collection's object store. */
const STORE_OF = {
  patterns: "patterns",
  highScores: "scores",
  lessons: "lessons",
  results: "results",
  wordLists: "wordLists",
} as const satisfies Record<Collection, string>;
const STORES = ["games", "entries", ...Object.values(STORE_OF)] as const;

type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** The key `[first, second]`, or without `second` every key that begins with `first`. An array sorts after any text or number. */
function keysUnder(first: string, second?: string): IDBKeyRange {
  return second === undefined ? IDBKeyRange.bound([first], [first, []]) : IDBKeyRange.only([first, second]);
}

function tablesOf(transaction: Transaction): Tables {
  const [games, entries] = [transaction.objectStore("games"), transaction.objectStore("entries")];
  return {
    game: (id) => games.get(id),
    games: () => games.getAll(),
    entries: (id, after) => entries.getAll(IDBKeyRange.bound([id, after + 1], [id, []])),
    async putGame(game, added) {
      const before = game.version - added.length;
      await games.put(game);
      for (const [index, entry] of added.entries()) await entries.put(entry, [game.id, before + index + 1]);
    },
    async deleteGame(id) {
      await Promise.all([games.delete(id), entries.delete(keysUnder(id))]);
    },
    async items(player, collection, { key, last = Infinity }) {
      const store = transaction.objectStore(STORE_OF[collection]);
      const keys = (await store.getAllKeys(keysUnder(player, key))).slice(-last);
      const values = keys.length === 0 ? [] : await store.getAll(IDBKeyRange.bound(keys[0], keys.at(-1)));
      return keys.map(([, each], index) => ({ key: each, value: values[index] }));
    },
    countItems: (player, collection, key) =>
      transaction.objectStore(STORE_OF[collection]).count(keysUnder(player, key)),
    async putItem({ player, collection, key, value }) {
      await transaction.objectStore(STORE_OF[collection]).put(value, [player, key]);
    },
    deleteItems: (player, collection, key) =>
      transaction.objectStore(STORE_OF[collection]).delete(keysUnder(player, key)),
  };
}

/** The store in the browser's database. Every tab has its own, on the same data. */
export class IndexedStore extends TableStore {
  readonly #database: Database;
  readonly #otherTabs: BroadcastChannel;

  constructor(database: Database, name: string) {
    super();
    this.#database = database;
    this.#otherTabs = new BroadcastChannel(name);
  }

  watch(listener: ChangeListener): () => void {
    const report = ({ data }: MessageEvent<string>): void => listener(data);
    this.#otherTabs.addEventListener("message", report);
    return () => this.#otherTabs.removeEventListener("message", report);
  }

  protected announce(id: string): void {
    this.#otherTabs.postMessage(id);
  }

  protected async transaction<T>(mode: IDBTransactionMode, work: (tables: Tables) => Promise<T>): Promise<T> {
    const transaction = (await this.#database()).transaction(STORES, mode, { durability: "strict" });
    try {
      // Work that only reads calls none of the methods that its transaction lacks.
      const [result] = await Promise.all([work(tablesOf(transaction as Transaction)), transaction.done]);
      return result;
    } catch (cause) {
      // The browser's own message for a full quota is empty.
      if (transaction.error?.name !== "QuotaExceededError") throw cause;
      throw new Error("this browser's storage is full", { cause });
    }
  }
}
