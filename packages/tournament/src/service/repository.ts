import {
  KeyedQueue,
  RecentMap,
  type Referee,
  retryOnConflict,
  type TournamentStore,
  UNREADABLE,
} from "@gridplay/host";
import { HostError, hasCode, MOST_LISTED_TOURNAMENTS, readCode } from "@gridplay/protocol";
import { expiryOf, quotaCheck, usageOf } from "./limits.ts";
import { isRunning, membersOf, parseState, type TournamentState } from "./state.ts";

const CACHED_TOURNAMENTS = 100;

/** A tournament in memory. */
export interface LoadedTournament {
  readonly code: string;
  readonly version: number;
  readonly state: TournamentState;
}

/** What is to become of a tournament. It is asked again if another server gets in first. */
export type TournamentChange = (state: TournamentState) => TournamentState | Promise<TournamentState>;

function noSuchTournament(): HostError {
  const message =
    "There is no tournament at that link: it has been deleted, or the link is incomplete or for another server. Ask the organiser.";
  return new HostError("no-such-tournament", message);
}

/** Throws an error, unless it only says that a tournament or one of its games is deleted or cannot be read. */
export function unlessGone(error: unknown): undefined {
  if (!hasCode(error, ...UNREADABLE, "no-such-tournament")) throw error;
}

/** A tournament, unless it is only still stored because its games have yet to be told of its deletion. */
export function unlessDeleted(state: TournamentState): TournamentState {
  if (state.isDeleted) throw noSuchTournament();
  return state;
}

/** Loads and changes tournaments. The store is always asked for the version; the cache only saves parsing. */
export class TournamentRepository {
  readonly store: TournamentStore;
  readonly #referee: Referee;
  readonly #cache = new RecentMap<string, LoadedTournament>(CACHED_TOURNAMENTS);
  readonly #queue = new KeyedQueue();

  constructor(store: TournamentStore, referee: Referee) {
    this.store = store;
    this.#referee = referee;
  }

  async load(code: string): Promise<LoadedTournament> {
    if (readCode(code, "tournament")?.code !== code) throw noSuchTournament();
    const known = this.#cache.get(code);
    const saved = await this.store.read(code, known?.version);
    if (saved === undefined) throw noSuchTournament();
    // Another of those whom the same change woke may have parsed it meanwhile.
    const current = [known, this.#cache.get(code)].find((each) => each?.version === saved.version);
    if (current !== undefined) return current;
    const loaded = { code, version: saved.version, state: parseState(saved.document) };
    this.#cache.set(code, loaded);
    return loaded;
  }

  /** The latest of a player's tournaments, but for those that cannot be read. */
  async ofMember(player: string): Promise<LoadedTournament[]> {
    const listed = await this.store.ofMember(player, MOST_LISTED_TOURNAMENTS);
    const loading = listed.map(({ code, version }) => {
      const cached = this.#cache.get(code);
      return cached?.version === version ? cached : this.load(code).catch(unlessGone);
    });
    return (await Promise.all(loading)).filter((loaded) => loaded !== undefined);
  }

  /** Deletes a tournament, unless it has changed since. */
  async drop({ code, version }: LoadedTournament): Promise<void> {
    await this.store.drop(code, version);
    this.#cache.delete(code);
    this.#referee.waiters.wake(code);
  }

  /** False unless the store has the version before this one. It throws if the change from `before` passes a quota. */
  async save(loaded: LoadedTournament, before?: TournamentState): Promise<boolean> {
    const { code, version, state } = loaded;
    const usage = usageOf(state);
    const [were, are] = [before ? membersOf(before) : [], membersOf(state)];
    const added = are.filter((player) => !were.includes(player));
    const removed = were.filter((player) => !are.includes(player));
    const saved = {
      version,
      document: state,
      isRunning: isRunning(state),
      expires: expiryOf(state),
      charge: { player: state.maker, ...usage },
      members: { added, removed },
    };
    const check = quotaCheck(usage, before && usageOf(before));
    if (!(await this.store.save(code, saved, check))) return false;
    this.#cache.set(code, loaded);
    for (const id of [code, ...added, ...removed]) this.#referee.waiters.wake(id);
    return true;
  }

  /** Saves what a plan makes of a tournament, if that is anything new. This server's changes to it take turns. */
  change(code: string, plan: TournamentChange): Promise<LoadedTournament> {
    const attempt = async (): Promise<LoadedTournament | undefined> => {
      const before = await this.load(code);
      const state = await plan(before.state);
      if (JSON.stringify(state) === JSON.stringify(before.state)) return before;
      const after = { code, version: before.version + 1, state: { ...state, activeAt: this.#referee.now() } };
      return (await this.save(after, before.state)) ? after : undefined;
    };
    return this.#queue.run(code, () => retryOnConflict(attempt));
  }
}
