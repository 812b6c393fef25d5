import { HostError, hasCode, messageOf, noSuchGame, withStoreErrors } from "../errors.ts";
import { damaged, readHistory, refuseNewer } from "../formats/history.ts";
import { RecentMap } from "../recent-map.ts";
import { isGameId } from "../secrets.ts";
import { commitOf } from "./commit.ts";
import type { LoadedGame } from "./loaded-game.ts";
import { commitWithRematch } from "./rematch.ts";
import type { IdQuery, Store } from "./store.ts";

/** Enough for a busy server's games in play; any other is replayed from the store. */
const CACHED_RUNNING = 2000;
/** Games that have ended are the largest and are seldom looked at twice, so they push out only each other. */
const CACHED_ENDED = 200;
const SAVED_GAME = "This saved game";

/** Loads and saves games. `load` always reads the store for newer events; the cache saves replaying old ones. */
export class GameRepository {
  readonly #store: Store;
  readonly #playOnUnsaved: boolean;
  readonly #running = new RecentMap<string, LoadedGame>(CACHED_RUNNING);
  readonly #ended = new RecentMap<string, LoadedGame>(CACHED_ENDED);
  readonly #unsaved = new Map<string, LoadedGame>();
  /** Cached games that another server has changed since. */
  readonly #outdated = new WeakSet<LoadedGame>();

  constructor(store: Store, playOnUnsaved: boolean) {
    this.#store = store;
    this.#playOnUnsaved = playOnUnsaved;
    if (store.isRemote) {
      store.watch((id) => {
        const cached = id === undefined ? undefined : this.#cached(id);
        if (cached !== undefined) this.#outdated.add(cached);
      });
    }
  }

  /** What the store most likely has of a game. It may be out of date, so only a commit may rely on it. */
  guess(id: string): LoadedGame | undefined {
    const cached = this.#playOnUnsaved ? undefined : this.#cached(id);
    return cached && !this.#outdated.has(cached) ? cached : undefined;
  }

  async load(id: string): Promise<LoadedGame> {
    const unsaved = this.#unsaved.get(id);
    if (unsaved !== undefined) return unsaved;
    if (!isGameId(id)) throw noSuchGame();
    const cached = this.#cached(id);
    try {
      return this.#remember(await this.#read(id, cached));
    } catch (error) {
      if (this.#playOnUnsaved && hasCode(error, "unavailable") && cached !== undefined) return cached;
      throw error;
    }
  }

  /** Saves what the store lacks, with any rematch that this begins. Gives undefined if someone else has changed the game. */
  async save(loaded: LoadedGame, rematch?: LoadedGame): Promise<LoadedGame | undefined> {
    const commit = commitOf(loaded);
    try {
      const committed = await withStoreErrors(() =>
        rematch ? commitWithRematch(this.#store, commit, commitOf(rematch)) : this.#store.commit(commit),
      );
      if (!committed) return undefined;
      if (rematch) this.#markSaved(rematch);
      return this.#markSaved(loaded);
    } catch (error) {
      if (!this.#playOnUnsaved) throw error;
      const unsaved = messageOf(error instanceof HostError ? (error.cause ?? error) : error);
      if (rematch) this.#unsaved.set(rematch.id, { ...rematch, unsaved });
      const kept = { ...loaded, unsaved };
      this.#unsaved.set(loaded.id, kept);
      return kept;
    }
  }

  /** The games that the store does not have whole. */
  unsavedIds(): string[] {
    return [...this.#unsaved.keys()];
  }

  /** Drops what only memory has of a game. */
  forget(id: string): void {
    this.#unsaved.delete(id);
    this.#running.delete(id);
    this.#ended.delete(id);
  }

  /** A player's games as the store lists them, with those that it has never heard of in their places. */
  async ids(player: string, query: IdQuery): Promise<string[]> {
    const ids = await withStoreErrors(() => this.#store.gameIds(player, query));
    for (const { id, saved, seating } of this.#unsaved.values()) {
      const isWanted = seating.includes(player) && (query.before === undefined || id < query.before);
      if (saved.version === 0 && isWanted) ids.push(id);
    }
    return ids.sort().reverse().slice(0, query.limit);
  }

  /** The ids of all of a player's games, or of the unfinished ones. */
  allIds(player: string, { unfinished = false } = {}): Promise<string[]> {
    return this.ids(player, { before: undefined, limit: 2 ** 31 - 1, unfinished });
  }

  /** A game, or undefined if it is gone or cannot be read. */
  async loadIfReadable(id: string): Promise<LoadedGame | undefined> {
    try {
      return await this.load(id);
    } catch (error) {
      if (hasCode(error, "no-such-game", "damaged-game", "newer-format")) return undefined;
      throw error;
    }
  }

  /** Frees a player's seat. Given the game as they `saw` it, it does so only if nothing has happened since. */
  async leave(id: string, player: string, saw?: LoadedGame): Promise<void> {
    const unsaved = this.#unsaved.get(id);
    if (saw && unsaved && unsaved.entries.length !== saw.entries.length) return;
    if (unsaved?.saved.version !== 0)
      await withStoreErrors(() => this.#store.leave(id, player, saw?.saved.version));
    this.forget(id);
  }

  #cached(id: string): LoadedGame | undefined {
    return this.#running.get(id) ?? this.#ended.get(id);
  }

  #markSaved({ id, entries, state, seating }: LoadedGame): LoadedGame {
    this.#unsaved.delete(id);
    return this.#remember({ id, entries, state, seating, saved: { version: entries.length, seating } });
  }

  async #read(id: string, cached: LoadedGame | undefined): Promise<LoadedGame> {
    const saved = await withStoreErrors(() => this.#store.read(id, cached?.entries.length ?? 0));
    if (saved === undefined) throw noSuchGame();
    const { format, version, seating, offers } = saved;
    refuseNewer(SAVED_GAME, format);
    // A store that was put back from a backup can be behind the cache.
    if (cached !== undefined && version < cached.entries.length) return this.#read(id, undefined);
    const isCurrent = cached?.entries.length === version;
    const { entries, state } = isCurrent ? cached : readHistory(SAVED_GAME, saved.entries, cached);
    if (entries.length !== version) throw damaged(SAVED_GAME, "some of its events are missing");
    return { id, entries, state, seating, offers, saved: { version, seating } };
  }

  #remember(loaded: LoadedGame): LoadedGame {
    const [cache, other] =
      loaded.state.phase === "ended" ? [this.#ended, this.#running] : [this.#running, this.#ended];
    other.delete(loaded.id);
    cache.set(loaded.id, loaded);
    return loaded;
  }
}
