import type { Entry } from "@gridplay/core";
import { KeyedQueue } from "../scheduling.ts";
import type { Collection } from "./store.ts";
import { type GameRow, TableStore, type Tables } from "./table-store.ts";

function memoryTables(): Tables {
  const games = new Map<string, { readonly row: GameRow; readonly entries: readonly Entry[] }>();
  const collections = new Map<string, Map<string, unknown>>();
  const valuesOf = (player: string, collection: Collection): Map<string, unknown> => {
    const values = collections.get(`${collection} ${player}`) ?? new Map();
    collections.set(`${collection} ${player}`, values);
    return values;
  };
  const keysOf = (player: string, collection: Collection, key: string | undefined): string[] => {
    const values = valuesOf(player, collection);
    return key === undefined ? [...values.keys()].sort() : [key].filter((each) => values.has(each));
  };
  return {
    game: async (id) => games.get(id)?.row,
    games: async () => [...games.values()].map(({ row }) => row),
    entries: async (id, after) => games.get(id)?.entries.slice(after) ?? [],
    async putGame(row, entries) {
      games.set(row.id, { row, entries: [...(games.get(row.id)?.entries ?? []), ...entries] });
    },
    async deleteGame(id) {
      games.delete(id);
    },
    async items(player, collection, { key, last = Infinity }) {
      const keys = keysOf(player, collection, key).slice(-last);
      return keys.map((each) => ({ key: each, value: valuesOf(player, collection).get(each) }));
    },
    countItems: async (player, collection, key) => keysOf(player, collection, key).length,
    async putItem({ player, collection, key, value }) {
      valuesOf(player, collection).set(key, value);
    },
    async deleteItems(player, collection, key) {
      for (const each of keysOf(player, collection, key)) valuesOf(player, collection).delete(each);
    },
  };
}

/** A store that forgets when the program ends: for playing on where nothing can be saved. */
export class MemoryStore extends TableStore {
  readonly unsaved: string | undefined;
  readonly #tables = memoryTables();
  readonly #transactions = new KeyedQueue();

  /** `unsaved` says why no lasting store could be used; every game then carries it as a notice. */
  constructor(unsaved?: string) {
    super();
    this.unsaved = unsaved;
  }

  protected transaction<T>(_mode: unknown, work: (tables: Tables) => Promise<T>): Promise<T> {
    return this.#transactions.run("all", () => work(this.#tables));
  }

  /** No other process can reach this store, so there is nobody to tell, and never anything to report. */
  protected announce(): void {}

  watch(): () => void {
    return () => {};
  }
}
