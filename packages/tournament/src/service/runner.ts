import { setMaxListeners } from "node:events";
import {
  type GameRevision,
  isAtRevision,
  type LoadedGame,
  type Referee,
  repeat,
  UNREADABLE,
} from "@gridplay/host";
import { hasCode, pause } from "@gridplay/protocol";
import { markDeleted } from "./changes.ts";
import { expiryOf } from "./limits.ts";
import { GONE, type LoadedTournament, type TournamentRepository } from "./repository.ts";
import { advance, computerToMove, followRoundGame, RECHECK_MS, releaseGames } from "./round-games.ts";
import { gamesInPlay, isRunning, levelsAt, type RoundGame, type TournamentState } from "./state.ts";

/** How often to look for tournaments that another server began, and to try again what has failed. */
const SEARCH_MS = 1000;
/** For how long nothing has happened in a tournament's games when it is let go from memory. */
const QUIET_MS = 600_000;
const HOUR_MS = 3_600_000;

/** All that is kept of a tournament in which nobody moves. */
interface Quiet {
  readonly version: number;
  readonly revisions: readonly GameRevision[];
}

function lastEventTime({ entries }: LoadedGame): number {
  return entries.at(-1)?.time ?? 0;
}

/**
 * Runs every tournament that is being played, with nobody connected too. Each server has one, and they need not know
 * of each other: whatever one does is a change that the others would make alike, and only the first is saved.
 */
export class Runner {
  readonly #referee: Referee;
  readonly #repository: TournamentRepository;
  readonly #onError: (error: unknown) => void;
  readonly #stopping = new AbortController();
  /** The work under way, by a tournament's code or a game's id. */
  readonly #tasks = new Map<string, Promise<void>>();
  #upkeep: Promise<unknown> | undefined;
  /** The catching up that is queued and has not begun, which later callers can share. */
  readonly #queued = new Map<string, Promise<LoadedTournament>>();

  /** `onError` hears of the first failure of each piece of work, which is then tried until it is done. */
  constructor(referee: Referee, repository: TournamentRepository, onError: (error: unknown) => void) {
    this.#referee = referee;
    this.#repository = repository;
    this.#onError = onError;
    setMaxListeners(0, this.#stopping.signal);
  }

  start(): void {
    const { signal } = this.#stopping;
    const search = async (): Promise<void> => {
      for (const code of await this.#repository.running()) this.run(code);
    };
    this.#upkeep ??= Promise.all([
      repeat(search, SEARCH_MS, signal, this.#onError),
      repeat(() => this.dropAbandoned(), HOUR_MS, signal, this.#onError),
    ]);
  }

  /** Deletes the tournaments that have been abandoned. `start` does so every hour. */
  async dropAbandoned(): Promise<void> {
    for (const code of await this.#repository.expired()) {
      if (this.#stopping.signal.aborted) return;
      await this.#expire(code).catch((error: unknown) => {
        // What cannot be read is left as it is, and another server may have been quicker.
        if (!hasCode(error, ...GONE)) throw error;
      });
    }
  }

  /** Resolves when nothing is under way any more. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([this.#upkeep, ...this.#tasks.values()]);
  }

  /** Whether any tournament is being played. */
  get isBusy(): boolean {
    return this.#tasks.size > 0;
  }

  /** Whether this is the id of a game that is being played in a tournament. */
  isFollowing(id: string): boolean {
    return this.#tasks.has(id);
  }

  /** Looks after a tournament until its end. */
  run(code: string): void {
    this.#keepTrying(code, this.#stopping.signal, async (signal) => {
      while (!signal.aborted) {
        const quiet = await this.#attend(code, signal);
        if (quiet === undefined) return;
        await this.#rest(code, quiet, signal);
      }
    });
  }

  /** Does all that is due in a tournament, and gives it as it then stands. */
  async catchUp(code: string): Promise<LoadedTournament> {
    for (let before: number | undefined; ; ) {
      const loaded = await this.#step(code);
      const { version, state } = loaded;
      if (state.isDeleted && state.phase === "ended") {
        await releaseGames(this.#referee, state);
        await this.#repository.drop(loaded);
        return loaded;
      }
      if (!isRunning(state) || version === before) return loaded;
      before = version;
    }
  }

  #step(code: string): Promise<LoadedTournament> {
    const unqueue = (): void => {
      if (this.#queued.get(code) === step) this.#queued.delete(code);
    };
    // A try that another server has overtaken may have given the games a name or a result that no longer holds.
    let isAheadOfGames: true | undefined;
    const step: Promise<LoadedTournament> =
      this.#queued.get(code) ??
      this.#repository
        .change(code, (state) => {
          unqueue();
          isAheadOfGames ??= state.isAheadOfGames;
          return advance(this.#referee, code, { ...state, isAheadOfGames });
        })
        .finally(unqueue);
    this.#queued.set(code, step);
    return step;
  }

  /** Follows a tournament's games until it ends, or until it has gone quiet: then it says how it stands. */
  async #attend(code: string, signal: AbortSignal): Promise<Quiet | undefined> {
    const leaving = new AbortController();
    setMaxListeners(0, leaving.signal);
    let games: RoundGame[] = [];
    try {
      while (!signal.aborted) {
        const { version, state } = await this.catchUp(code);
        if (state.phase !== "playing") break;
        games = gamesInPlay(state);
        const revisions = await this.#quietGames(state);
        if (revisions !== undefined) return { version, revisions };
        for (const game of games)
          this.#keepTrying(game.id, leaving.signal, (until) =>
            followRoundGame(this.#referee, state, game, () => this.catchUp(code), until),
          );
        await this.#repository.waitFor(code, version, RECHECK_MS, signal);
      }
      return undefined;
    } finally {
      leaving.abort();
      await Promise.all(games.map(({ id }) => this.#tasks.get(id)));
    }
  }

  /** How the games in play stand, if all of them have long been waiting for people. */
  async #quietGames(state: TournamentState): Promise<GameRevision[] | undefined> {
    const revisions: GameRevision[] = [];
    for (const game of gamesInPlay(state)) {
      const loaded = await this.#referee.games.loadIfReadable(game.id);
      if (loaded === undefined || computerToMove(loaded, levelsAt(state, game))) return undefined;
      if (lastEventTime(loaded) > this.#referee.now() - QUIET_MS) return undefined;
      revisions.push({ id: game.id, version: loaded.entries.length, seating: loaded.seating });
    }
    return revisions;
  }

  /** Waits for any change to a quiet tournament or its games, with none of them in memory. */
  async #rest(code: string, { version, revisions }: Quiet, signal: AbortSignal): Promise<void> {
    const { games, store, waiters } = this.#referee;
    const ids = revisions.map(({ id }) => id);
    for (const id of ids) games.forget(id);
    const hasChanged = async (): Promise<boolean> => {
      for (const revision of revisions) {
        const saved = await store.read(revision.id, revision.version);
        if (!saved || !isAtRevision(revision, saved.version, saved.seating)) return true;
      }
      return (await this.#repository.load(code)).version !== version;
    };
    await waiters.until({ id: [code, ...ids], milliseconds: HOUR_MS, signal }, hasChanged, Boolean);
  }

  /** Deletes an abandoned tournament, and gives any other a new expiry. */
  async #expire(code: string): Promise<void> {
    const { games, now } = this.#referee;
    const { version, state } = await this.#repository.load(code);
    const inPlay = await Promise.all(gamesInPlay(state).map(({ id }) => games.loadIfReadable(id)));
    const activeAt = Math.max(state.activeAt, ...inPlay.map((game) => (game ? lastEventTime(game) : 0)));
    const current = { ...state, activeAt };
    const isKept = (expiryOf(current) ?? Infinity) > now();
    const next = { code, version: version + 1, state: isKept ? current : markDeleted(current) };
    if ((await this.#repository.save(next, state)) && !isKept) await this.catchUp(code);
  }

  /** Unlike a client's `retry`, it soon tries again after any failure, since a computer's clock may be running. */
  #keepTrying(name: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<void>): void {
    if (signal.aborted || this.#tasks.has(name)) return;
    const attempts = async (): Promise<void> => {
      for (let failures = 0; !signal.aborted; failures++) {
        try {
          return await work(signal);
        } catch (error) {
          if (signal.aborted || hasCode(error, "no-such-tournament")) return;
          if (failures === 0) this.#onError(error);
          // What cannot be read will not mend soon. If it is still wanted after a rest, it is taken up again.
          if (hasCode(error, ...UNREADABLE)) return pause(RECHECK_MS, signal);
          await pause(SEARCH_MS, signal);
        }
      }
    };
    const task = attempts().finally(() => this.#tasks.delete(name));
    this.#tasks.set(name, task);
  }
}
