import { setMaxListeners } from "node:events";
import { perSeat } from "@gridplay/core";
import { hasCode, pause, type Referee } from "@gridplay/host";
import { followRoundGame } from "./game-follower.ts";
import type { LoadedTournament, TournamentRepository } from "./repository.ts";
import { advance, UNREADABLE } from "./round-games.ts";
import { entrantAt, gamesInPlay, type RoundGame, type TournamentState } from "./state.ts";

/** How often to look for tournaments that another server began, and to try again what has failed. */
const SEARCH_MS = 1000;
/** A change wakes the runner, so this only bounds the harm of one that went unheard. */
const RECHECK_MS = 30_000;
const SEARCH = "search";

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
    this.#keepTrying(SEARCH, async (signal) => {
      while (!signal.aborted) {
        for (const code of await this.#repository.running()) this.run(code);
        await pause(SEARCH_MS, signal);
      }
    });
  }

  /** Resolves when nothing is under way any more. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#tasks.values());
  }

  /** Whether any tournament is being played. */
  get isBusy(): boolean {
    return this.#tasks.size > Number(this.#tasks.has(SEARCH));
  }

  /** Whether this is the id of a game that is being played in a tournament. */
  isFollowing(id: string): boolean {
    return id !== SEARCH && this.#tasks.has(id);
  }

  /** Looks after a tournament until its end. */
  run(code: string): void {
    this.#keepTrying(code, async (signal) => {
      while (!signal.aborted) {
        const { version, state } = await this.catchUp(code);
        if (state.phase !== "playing") return;
        for (const game of gamesInPlay(state)) this.#follow(code, state, game);
        await this.#repository.waitFor(code, version, RECHECK_MS, signal);
      }
    });
  }

  /** Does all that is due in a tournament, and gives it as it then stands. */
  async catchUp(code: string): Promise<LoadedTournament> {
    for (let before: number | undefined; ; ) {
      const loaded = await this.#step(code);
      if (loaded.state.phase !== "playing" || loaded.version === before) return loaded;
      before = loaded.version;
    }
  }

  #step(code: string): Promise<LoadedTournament> {
    const unqueue = (): void => {
      if (this.#queued.get(code) === step) this.#queued.delete(code);
    };
    const step: Promise<LoadedTournament> =
      this.#queued.get(code) ??
      this.#repository
        .change(code, (state) => {
          unqueue();
          return advance(this.#referee, state);
        })
        .finally(unqueue);
    this.#queued.set(code, step);
    return step;
  }

  #follow(code: string, state: TournamentState, { id, players }: RoundGame): void {
    const levels = perSeat((seat) => entrantAt(state, players[seat]).level);
    const game = { id, levels, organiser: state.organiser, onNews: () => this.catchUp(code) };
    this.#keepTrying(id, (signal) => followRoundGame(this.#referee, game, signal));
  }

  #keepTrying(name: string, work: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.#stopping;
    if (signal.aborted || this.#tasks.has(name)) return;
    const attempts = async (): Promise<void> => {
      for (let failures = 0; !signal.aborted; failures++) {
        try {
          return await work(signal);
        } catch (error) {
          if (failures === 0 && !signal.aborted) this.#onError(error);
          // What cannot be read will not mend soon. If it is still wanted after a rest, it is taken up again.
          if (hasCode(error, ...UNREADABLE, "no-such-tournament")) return pause(RECHECK_MS, signal);
          await pause(SEARCH_MS, signal);
        }
      }
    };
    this.#tasks.set(
      name,
      attempts().finally(() => this.#tasks.delete(name)),
    );
  }
}
