import { isRematchOpen, markRestored, replay, runningClock, SEATS } from "@gridplay/core";
import {
  damaged,
  GAME_FORMAT,
  type History,
  HostError,
  hasCode,
  isGameId,
  messageOf,
  noSuchGame,
  readHistory,
  refuseNewer,
} from "@gridplay/protocol";
import { RecentMap } from "../recent-map.ts";
import { letOthersRun } from "../scheduling.ts";
import { itemsOf } from "./collections.ts";
import type { Commit, IdQuery, LoadedGame, SavedGame, Store } from "./store.ts";

/** Enough for a busy server's games in play; any other is replayed from the store. */
const CACHED_RUNNING = 2000;
/** Games that have ended are the largest and are seldom looked at twice, so they push out only each other. */
const CACHED_ENDED = 200;
const SAVED_GAME = "This saved game";
const IDS_AT_ONCE = 2000;

/** Why a game may not load although the store is well. */
export const UNREADABLE = ["no-such-game", "damaged-game", "newer-format"] as const;

/**
 * The ids of games that have had moves which could not be saved, kept somewhere that still works on a full disk.
 * Whoever goes back to such a game's save has seen what those moves showed, so it is unranked.
 */
export interface UnsavedMarks {
  has(id: string): Promise<boolean>;
  set(id: string, isMarked: boolean): Promise<void>;
}

/** What the store lacks of a game, with all that its end leaves for its players. */
function commitOf(game: LoadedGame): Commit {
  const { id, entries, state, seating, saved } = game;
  return {
    id,
    format: GAME_FORMAT,
    version: saved.version,
    seating: saved.seating,
    entries: entries.slice(saved.version),
    seated: SEATS.flatMap((seat) => {
      const player = seating[seat];
      return player !== null && saved.seating[seat] === null ? [{ seat, player }] : [];
    }),
    ended: state.phase === "ended",
    isRematchOpen: isRematchOpen(state),
    deadline: runningClock(entries, state)?.deadline,
    items: itemsOf(game),
    // Its tournament says when it has been abandoned.
    ...(state.inTournament && { played: true }),
  };
}

/** A cached game with its newer entries; undefined if the store has another game under its id, as it can after a restore. */
function withNewEntries(cached: LoadedGame, { version, seating, entries }: SavedGame): History | undefined {
  const hasSamePlayer = cached.seating.some((player) => player !== null && seating.includes(player));
  if (!hasSamePlayer || version < cached.entries.length) return undefined;
  try {
    return version === cached.entries.length ? cached : readHistory(SAVED_GAME, entries, cached);
  } catch {
    return undefined;
  }
}

/** Loads and saves games. `load` always reads the store for newer events; the cache saves replaying old ones. */
export class GameRepository {
  readonly #store: Store;
  readonly #playOnUnsaved: boolean;
  readonly #marks: UnsavedMarks | undefined;
  readonly #running = new RecentMap<string, LoadedGame>(CACHED_RUNNING);
  readonly #ended = new RecentMap<string, LoadedGame>(CACHED_ENDED);
  readonly #unsaved = new Map<string, LoadedGame>();
  /** Cached games that another server has changed since. */
  readonly #outdated = new WeakSet<LoadedGame>();

  constructor(store: Store, playOnUnsaved: boolean, marks?: UnsavedMarks) {
    this.#marks = marks;
    this.#store = store;
    this.#playOnUnsaved = playOnUnsaved;
    if (!store.isOverNetwork) return;
    store.watch((id = "") => {
      const cached = this.#cached(id);
      if (cached !== undefined) this.#outdated.add(cached);
    });
  }

  /** A game as this process last saw it. It may be out of date, so only a commit, which checks that, may rely on it. */
  lastSeen(id: string): LoadedGame | undefined {
    const cached = this.#playOnUnsaved ? undefined : this.#cached(id);
    return cached && !this.#outdated.has(cached) ? cached : undefined;
  }

  async load(id: string): Promise<LoadedGame> {
    const unsaved = this.#unsaved.get(id);
    if (unsaved !== undefined) return unsaved;
    if (!isGameId(id)) throw noSuchGame();
    const cached = this.#cached(id);
    try {
      const loaded = this.#remember(await this.#read(id, cached));
      return this.#marks && loaded.state.phase !== "ended" ? await this.#withMark(loaded) : loaded;
    } catch (error) {
      if (this.#playOnUnsaved && hasCode(error, "unavailable") && cached !== undefined) return cached;
      throw error;
    }
  }

  /** Saves what the store lacks, with any rematch that this begins. Gives undefined if someone else has changed the game. */
  async save(loaded: LoadedGame, rematch?: LoadedGame): Promise<LoadedGame | undefined> {
    const [commit, next] = [commitOf(loaded), rematch && commitOf(rematch)];
    try {
      if (!(await this.#store.commit(commit, next))) return undefined;
      if (rematch) this.#markSaved(rematch);
      if (loaded.unsaved !== undefined || loaded.state.restored) await this.#marks?.set(loaded.id, false);
      return this.#markSaved(loaded);
    } catch (error) {
      if (!this.#playOnUnsaved) throw error;
      const unsaved = messageOf(error instanceof HostError ? (error.cause ?? error) : error);
      const hasShownSecrets = loaded.saved.version > 0 && loaded.state.phase !== "setup";
      if (hasShownSecrets) await this.#marks?.set(loaded.id, true);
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
    const ids = await this.#store.gameIds(player, query);
    for (const { id, saved, seating } of this.#unsaved.values()) {
      const isWanted = seating.includes(player) && (query.before === undefined || id < query.before);
      if (saved.version === 0 && isWanted) ids.push(id);
    }
    return ids.sort().reverse().slice(0, query.limit);
  }

  /** The ids of all of a player's games, or of the unfinished ones. */
  async allIds(player: string, { unfinished = false } = {}): Promise<string[]> {
    const all: string[] = [];
    for (;;) {
      const some = await this.ids(player, { before: all.at(-1), limit: IDS_AT_ONCE, unfinished });
      all.push(...some);
      if (some.length < IDS_AT_ONCE) return all;
      await letOthersRun();
    }
  }

  /** A game, or undefined if it is gone or cannot be read. */
  async loadIfReadable(id: string): Promise<LoadedGame | undefined> {
    try {
      return await this.load(id);
    } catch (error) {
      if (hasCode(error, ...UNREADABLE)) return undefined;
      throw error;
    }
  }

  /** Frees a player's seat. Given the game as they `saw` it, it does so only if nothing has happened since. */
  async leave(id: string, player: string, saw?: LoadedGame): Promise<void> {
    const unsaved = this.#unsaved.get(id);
    if (saw && unsaved && unsaved.entries.length !== saw.entries.length) return;
    if (unsaved?.saved.version !== 0) await this.#store.leave(id, player, saw?.saved.version);
    this.forget(id);
  }

  /** The mark is saved with the next move. Until then, whoever has the unsaved moves may still save them. */
  async #withMark(loaded: LoadedGame): Promise<LoadedGame> {
    const events = (await this.#marks?.has(loaded.id)) ? markRestored(loaded.state) : [];
    const added = events.map((event) => ({ time: loaded.entries.at(-1)?.time ?? 0, event }));
    return { ...loaded, entries: [...loaded.entries, ...added], state: replay(events, loaded.state) };
  }

  #cached(id: string): LoadedGame | undefined {
    return this.#running.get(id) ?? this.#ended.get(id);
  }

  #markSaved({ id, entries, state, seating }: LoadedGame): LoadedGame {
    this.#unsaved.delete(id);
    return this.#remember({ id, entries, state, seating, saved: { version: entries.length, seating } });
  }

  async #read(id: string, cached: LoadedGame | undefined): Promise<LoadedGame> {
    const saved = await this.#store.read(id, cached?.entries.length ?? 0);
    if (saved === undefined) throw noSuchGame();
    const { format, version, seating, offers } = saved;
    refuseNewer(SAVED_GAME, format);
    const history =
      cached === undefined ? readHistory(SAVED_GAME, saved.entries) : withNewEntries(cached, saved);
    if (history === undefined) return this.#read(id, undefined);
    const { entries, state } = history;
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
