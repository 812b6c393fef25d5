import type { Seat } from "@gridplay/core";
import {
  type EventQuery,
  type GameRecord,
  type GameReview,
  HostError,
  isSameSecret,
  type ReviewProgress,
  readCode,
  type Spectator,
  type WatchedGame,
  type WatchedUpdate,
} from "@gridplay/protocol";
import { reviewRecord } from "./player/advice.ts";
import type { Referee } from "./referee/referee.ts";
import { eventsFor, recordOf, watchCodeOf, watchedGame } from "./referee/views.ts";
import type { LoadedGame } from "./storage/store.ts";

function gameIdOf(code: string): string {
  return readCode(code, "watch")?.id ?? "";
}

/** Watches the games of this process. It holds nothing itself, so a server makes one for each request. */
export class LocalSpectator implements Spectator {
  readonly #referee: Referee;
  readonly #signal: AbortSignal | undefined;

  /** Reviews stop when the signal aborts. */
  constructor(referee: Referee, signal?: AbortSignal) {
    this.#referee = referee;
    this.#signal = signal;
  }

  async watch(code: string): Promise<WatchedGame> {
    return watchedGame(await this.#load(code), this.#referee.now);
  }

  async events(code: string, { after, wait = 0, signal }: EventQuery): Promise<WatchedUpdate> {
    const loaded = await this.#referee.waiters.until(
      { id: gameIdOf(code), milliseconds: wait * 1000, signal },
      () => this.#load(code),
      ({ entries }) => entries.length !== after,
    );
    return { ...watchedGame(loaded, this.#referee.now), events: eventsFor(loaded, after, null) };
  }

  async record(code: string, seat: Seat = 0): Promise<GameRecord> {
    return recordOf(await this.#load(code), seat, null);
  }

  /** A game's spectators share one turn at the computer. */
  async review(code: string, seat?: Seat, onProgress?: ReviewProgress): Promise<GameReview> {
    const reviewer = { computer: this.#referee.computerFor(code, this.#signal), lists: this.#referee.lists };
    return reviewRecord(await this.record(code, seat), reviewer, onProgress, true);
  }

  /** Only its players may hear that a game cannot be read. */
  async #load(code: string): Promise<LoadedGame> {
    const loaded = await this.#referee.games.loadIfReadable(gameIdOf(code));
    if (loaded && isSameSecret(code, watchCodeOf(loaded) ?? "")) return loaded;
    throw new HostError(
      "no-such-invite",
      "There is no game to watch at that link: it is incomplete, or the game was deleted. Ask a player for the link.",
    );
  }
}
