import { MEMORY_LENGTH, type Memory } from "@gridplay/core";
import { lessonSchema, validItems, withStoreErrors } from "@gridplay/protocol";
import { RecentMap } from "../recent-map.ts";
import type { Store } from "./store.ts";

/** As many as the running games that are cached. */
const CACHED_PLAYERS = 2000;

/** What `nemesis` remembers of each player. Lessons are added only by the commit that ends their game. */
export class LessonRepository {
  readonly #store: Store;
  /** By player, the memory that was read for the game that they last moved in. */
  readonly #cached = new RecentMap<string, { readonly game: string; readonly memory: Memory }>(
    CACHED_PLAYERS,
  );

  constructor(store: Store) {
    this.#store = store;
    // A player may have asked another server to forget.
    if (store.isRemote)
      store.watch((id) => (id === undefined ? this.#cached.clear() : this.#cached.delete(id)));
  }

  async read(player: string): Promise<Memory> {
    const saved = await withStoreErrors(() => this.#store.lessons(player, MEMORY_LENGTH));
    return validItems(
      lessonSchema,
      saved.map(({ lesson }) => lesson),
    ).reverse();
  }

  /** The memory to play a game with. A remote store is asked once for the game, so that a move stays one round trip. */
  async readFor(player: string, game: string): Promise<Memory> {
    if (!this.#store.isRemote) return this.read(player);
    const cached = this.#cached.get(player);
    const memory = cached?.game === game ? cached.memory : await this.read(player);
    this.#cached.set(player, { game, memory });
    return memory;
  }

  async forget(player: string): Promise<void> {
    await withStoreErrors(() => this.#store.deleteLessons(player));
    this.#cached.delete(player);
  }
}
