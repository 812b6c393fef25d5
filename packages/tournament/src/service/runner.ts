import { setMaxListeners } from "node:events";
import type { AnyLevel, Pair } from "@gridplay/core";
import { type LoadedGame, type Referee, repeat, UNREADABLE } from "@gridplay/host";
import { hasCode, pause } from "@gridplay/protocol";
import { markDeleted } from "./changes.ts";
import { expiryOf } from "./limits.ts";
import { type LoadedTournament, type TournamentRepository, unlessGone } from "./repository.ts";
import { advance, moveComputer, releaseGames } from "./round-games.ts";
import { gamesInPlay, isRunning, levelsAt } from "./state.ts";

/** How often to look for tournaments that another server began, and to try again what has failed. */
const SEARCH_MS = 1000;
/** A change wakes whoever waits for it, so looking again only bounds the harm of one that went unheard. */
const RECHECK_MS = 30_000;
/** After this long without a change, it is enough to look again every hour. */
const QUIET_MS = 600_000;
const HOUR_MS = 3_600_000;

/** Does what is due in a tournament or a game. It says when that last changed, or gives undefined once it is over. */
type Look = () => Promise<number | undefined>;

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
      for (const code of await this.#repository.store.running()) this.run(code);
    };
    this.#upkeep ??= Promise.all([
      repeat(search, SEARCH_MS, signal, this.#onError),
      repeat(() => this.dropAbandoned(), HOUR_MS, signal, this.#onError),
    ]);
  }

  /** Deletes the tournaments that have been abandoned. `start` does so every hour. */
  async dropAbandoned(): Promise<void> {
    for (const code of await this.#repository.store.expired(this.#referee.now())) {
      if (this.#stopping.signal.aborted) return;
      // What cannot be read is left as it is, and another server may have been quicker.
      await this.#expire(code).catch(unlessGone);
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
    this.#follow(code, async () => {
      const { state } = await this.catchUp(code);
      return state.phase === "playing" ? state.activeAt : undefined;
    });
  }

  /** Does all that is due in a tournament, follows its games from then on, and gives it as it stands. */
  async catchUp(code: string): Promise<LoadedTournament> {
    for (let before: number | undefined; ; ) {
      const loaded = await this.#step(code);
      const { version, state } = loaded;
      if (state.isDeleted && state.phase === "ended") {
        await releaseGames(this.#referee, state);
        await this.#repository.drop(loaded);
        return loaded;
      }
      if (!isRunning(state)) return loaded;
      if (version === before) {
        for (const game of gamesInPlay(state))
          this.#followGame(code, game.id, levelsAt(state, game), state.organiser);
        return loaded;
      }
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

  /** Makes the computer's moves in a game, and tells its tournament when it has ended or a seat has changed hands. */
  #followGame(code: string, id: string, levels: Pair<AnyLevel | null>, organiser: string): void {
    let seating: string | undefined;
    this.#follow(id, async () => {
      const game = await this.#referee.games.load(id).catch((error: unknown) => {
        // Both its players may have deleted it as soon as it ended.
        if (!hasCode(error, "no-such-game")) throw error;
      });
      const isOver = game === undefined || game.state.phase === "ended";
      if (isOver || game.seating.join() !== seating) await this.catchUp(code);
      if (isOver) return undefined;
      seating = game.seating.join();
      await moveComputer(this.#referee, game, levels, organiser);
      return lastEventTime(game);
    });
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

  /**
   * Looks at a tournament or a game whenever it changes, until it is over. It holds on to neither, since they may wait
   * for months. Unlike a client's `retry`, it soon tries again after any failure, since a computer's clock may be running.
   */
  #follow(id: string, look: Look): void {
    const { signal } = this.#stopping;
    if (signal.aborted || this.#tasks.has(id)) return;
    const nextWait = async (): Promise<number | undefined> => {
      const changedAt = await look();
      if (changedAt === undefined) return undefined;
      return this.#referee.now() - changedAt > QUIET_MS ? HOUR_MS : RECHECK_MS;
    };
    const following = async (): Promise<void> => {
      let isFailing = false;
      for (let wait: number | undefined = RECHECK_MS; wait !== undefined && !signal.aborted; ) {
        try {
          wait = await this.#referee.waiters.until(
            { id, milliseconds: wait, signal },
            nextWait,
            (next) => next !== wait,
          );
          isFailing = false;
        } catch (error) {
          if (signal.aborted || hasCode(error, "no-such-tournament")) return;
          if (!isFailing) this.#onError(error);
          isFailing = true;
          // What cannot be read will not mend soon. If it is still wanted after a rest, it is taken up again.
          if (hasCode(error, ...UNREADABLE)) return pause(RECHECK_MS, signal);
          await pause(SEARCH_MS, signal);
        }
      }
    };
    const task = following().finally(() => this.#tasks.delete(id));
    this.#tasks.set(id, task);
  }
}
