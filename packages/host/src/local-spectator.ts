import { type Seat, seenBy, spectatorViewOf } from "@gridplay/core";
import {
  type EventQuery,
  type GameRecord,
  type GameReview,
  HostError,
  hasCode,
  isSameSecret,
  type ReviewProgress,
  readCode,
  type Spectator,
  type WatchedGame,
  type WatchedUpdate,
} from "@gridplay/protocol";
import { reviewInTurn } from "./player/advice.ts";
import type { Referee } from "./referee/referee.ts";
import { recordOf, watchCodeOf, withDeadline } from "./referee/views.ts";
import { UNREADABLE } from "./storage/game-repository.ts";
import type { LoadedGame } from "./storage/store.ts";

function nothingToWatch(): HostError {
  return new HostError(
    "no-such-invite",
    "There is no game to watch at that link: it is incomplete, or the game was deleted. Ask a player for the link.",
  );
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
    return this.#show(await this.#load(code));
  }

  async events(code: string, { after, wait = 0, signal }: EventQuery): Promise<WatchedUpdate> {
    const loaded = await this.#referee.waiters.until(
      { id: readCode(code, "watch")?.id ?? "", milliseconds: wait * 1000, signal },
      () => this.#load(code),
      ({ entries }) => entries.length !== after,
    );
    return {
      ...this.#show(loaded),
      events: loaded.entries.slice(after).map(({ event }) => seenBy(null, event)),
    };
  }

  async record(code: string, seat: Seat = 0): Promise<GameRecord> {
    return recordOf(await this.#load(code), seat, null);
  }

  /** A game's spectators share one turn at the computer. */
  async review(code: string, seat?: Seat, onProgress?: ReviewProgress): Promise<GameReview> {
    const record = await this.record(code, seat);
    return reviewInTurn(
      record,
      this.#referee,
      { id: code, signal: this.#signal, isSpectator: true },
      onProgress,
    );
  }

  #show(loaded: LoadedGame): WatchedGame {
    const view = spectatorViewOf(loaded.state);
    return { version: loaded.entries.length, ...withDeadline(view, loaded, this.#referee.now) };
  }

  async #load(code: string): Promise<LoadedGame> {
    const loaded = await this.#referee.games
      .load(readCode(code, "watch")?.id ?? "")
      .catch((error: unknown) => {
        // Only its players may hear that a game cannot be read.
        throw hasCode(error, ...UNREADABLE) ? nothingToWatch() : error;
      });
    if (!isSameSecret(code, watchCodeOf(loaded) ?? "")) throw nothingToWatch();
    return loaded;
  }
}
