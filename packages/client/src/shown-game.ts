import { describeEvent } from "@gridplay/commands";
import type { Hint } from "@gridplay/core";
import { advanceView, isOwnEvent, isPlay, type SeenEvent, type TypeOf, type View } from "@gridplay/core";
import type { Game, HostError, Update } from "@gridplay/protocol";
import { type LogLine, logOf } from "./log.ts";

/** What a front end can hear from a `GameSession`. */
export interface SessionListener {
  /** Something that is drawn has changed. It also follows each of the calls below. */
  onChange?(): void;
  /** One event is in view now. Every event comes once and in order, with its words if it has any. */
  onEvent?(event: SeenEvent, text: string | undefined): void;
  /** These events have all been shown. If the game's id is not that of `previous`, the next game has begun. */
  onSettled?(previous: Game, events: readonly SeenEvent[]): void;
  /** The host cannot be reached, or with undefined that it can again. */
  onConnection?(trouble: HostError | undefined): void;
  /** The game cannot go on. */
  onLost?(error: HostError): void;
  /** Something failed that no caller is waiting for, such as a move that was sent again. */
  onError?(error: unknown): void;
}

/** The part of a `GameSession` that front ends draw, and their subscriptions to it. It never talks to a host. */
export class ShownGame {
  /** The game as it is to be drawn. Its view lags behind the host's while plays are being shown. */
  game: Game;
  log: readonly LogLine[];
  /** The play that was shown last, unless it was made before the game was opened. */
  latestPlay: TypeOf<"event"> | undefined;
  /** It is shown until the next play. */
  hint: Hint | undefined;
  /** The milliseconds for which the latest plays were paced. The next move is not charged for them. */
  paused = 0;
  /** Whether the device is being passed to the seat in `view`. Until `uncover`, draw nothing of the game but the cover. */
  isCovered = false;
  /** Why the host cannot be reached just now. */
  trouble: HostError | undefined;
  /** Why the game cannot go on. */
  lost: HostError | undefined;
  readonly #listeners = new Set<SessionListener>();

  constructor(opening: Game | Update) {
    this.game = opening;
    this.log = "events" in opening ? logOf(opening.events, opening.view) : [];
  }

  get view(): View {
    return this.game.view;
  }

  get isOnTurn(): boolean {
    const { phase, turn, seat } = this.view;
    return phase === "playing" && turn === seat;
  }

  /** Tells a listener of what happens, until the returned function is called. */
  subscribe(listener: SessionListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The next player has the device. */
  uncover(): void {
    this.isCovered = false;
    this.tell();
  }

  hideHint(): void {
    this.hint = undefined;
    this.tell();
  }

  /** No listener hears anything more. */
  close(): void {
    this.#listeners.clear();
  }

  protected tell(news?: (listener: SessionListener) => void): void {
    for (const listener of [...this.#listeners]) {
      news?.(listener);
      listener.onChange?.();
    }
  }

  /** Brings one event into view. `after` is the view at the end of its update. */
  protected showEvent(event: SeenEvent, after: View): void {
    if (isOwnEvent(event)) this.latestPlay = isPlay(event) ? event : undefined;
    if (isOwnEvent(event) || event.type === "ended") this.hint = undefined;
    this.game = { ...this.game, view: advanceView(this.view, event) };
    const text = describeEvent(event, after);
    if (text !== undefined) this.log = [...this.log, { text, event }];
    this.tell((listener) => listener.onEvent?.(event, text));
  }
}
