import { describeWatchedEvent } from "@gridplay/commands";
import type { SpectatorView } from "@gridplay/core";
import { follow, type HostError, type Spectator, type WatchedUpdate } from "@gridplay/protocol";
import { Countdown } from "./countdown.ts";
import type { LogLine } from "./log.ts";

/** One game that is being watched, for any front end. It follows the game until `close`. */
export class WatchSession {
  readonly spectator: Spectator;
  readonly code: string;
  view: SpectatorView;
  log: readonly LogLine[] = [];
  /** Why the server cannot be reached just now. */
  trouble: HostError | undefined;
  /** Why the game can no longer be watched. */
  lost: HostError | undefined;
  readonly #listeners = new Set<(lines: readonly LogLine[]) => void>();
  readonly #following = new AbortController();
  readonly #countdown = new Countdown();

  private constructor(spectator: Spectator, code: string, opening: WatchedUpdate) {
    this.spectator = spectator;
    this.code = code;
    this.view = opening.view;
    this.#show(opening);
    void follow(
      (query) => spectator.events(code, query),
      opening.version,
      {
        onUpdate: (update) => this.#show(update),
        onConnection: (trouble) => {
          this.trouble = trouble;
          this.#tell();
        },
        onLost: (error) => {
          this.lost = error;
          this.#tell();
        },
      },
      this.#following.signal,
    );
  }

  /** Opens a game with its whole log so far. A code that leads to none is refused with words for the spectator. */
  static async open(spectator: Spectator, code: string): Promise<WatchSession> {
    return new WatchSession(spectator, code, await spectator.events(code, { after: 0 }));
  }

  /** The milliseconds left for the move or the set-up, by the server's time; null if no clock is running. */
  timeLeft(): number | null {
    return this.#countdown.timeLeft(this.view);
  }

  /** Tells a listener of each change, with any new lines of the log, until the returned function is called. */
  subscribe(listener: (lines: readonly LogLine[]) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#listeners.clear();
    this.#following.abort();
  }

  #show(update: WatchedUpdate): void {
    const lines = update.events.flatMap((event) => {
      const text = describeWatchedEvent(event, update.view);
      return text === undefined ? [] : { text, event };
    });
    this.#countdown.hear(update);
    this.view = update.view;
    this.log = [...this.log, ...lines];
    this.#tell(lines);
  }

  #tell(lines: readonly LogLine[] = []): void {
    for (const listener of [...this.#listeners]) listener(lines);
  }
}
