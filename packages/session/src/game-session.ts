import {
  describeCover,
  describeEvent,
  describeHint,
  isNotable,
  type Reply,
  runMove,
  UnconfirmedMoveError,
} from "@gridplay/commands";
import {
  advanceView,
  isOwnEvent,
  isPlay,
  type Move,
  needsCover,
  rulesOf,
  rulesOfEvent,
  type SeenEvent,
  type TypeOf,
  type View,
} from "@gridplay/core";
import {
  followGame,
  type Game,
  type Hint,
  type Host,
  HostError,
  hasCode,
  holdsOwnMove,
  type Update,
  unseenEvents,
} from "@gridplay/host";
import { Countdown } from "./countdown.ts";
import { PacedQueue } from "./paced-queue.ts";

/** How much longer a sinking or a word stays in view than any other play. */
const NOTABLE_PAUSE = 1.8;
const MOVED_ON = "The game has moved on in the meantime, so that was not played. Look again, then move.";
const NOT_CONFIRMED = "That was not confirmed: if it does not show, do it again.";
const WILL_RESEND = "There is no connection. Your move will be sent as soon as it is back.";
const HANDED_OVER = "This game has moved to your other device.";
const STILL_UNSENT = "Your last move is still waiting for the connection. Make the next one once it is back.";

/** A line of a game's log, with the event that it tells of. */
export interface LogLine {
  readonly text: string;
  readonly event: SeenEvent;
}

/** What a front end can hear from a {@link GameSession}. */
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

/** How a {@link GameSession} shows a game. */
export interface SessionOptions {
  /** The milliseconds for which one play stays in view before the next. It is asked each time; none if left out. */
  readonly pace?: () => number;
  /** Whether two people at one device get a cover between turns. They do, if left out; a script needs none. */
  readonly covers?: boolean;
}

/**
 * One open game, for any front end. It follows the game, takes requests one at a time, shows each event once and at
 * a pace, and goes on to the rematch or the `init` game by itself.
 */
export class GameSession {
  readonly host: Host;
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
  isCovered: boolean;
  /** Why the host cannot be reached just now. */
  trouble: HostError | undefined;
  /** Why the game cannot go on. */
  lost: HostError | undefined;
  readonly #listeners = new Set<SessionListener>();
  readonly #queue = new PacedQueue(() => this.#tell());
  readonly #countdown = new Countdown();
  readonly #pace: () => number;
  readonly #covers: boolean;
  #following = new AbortController();
  #hasOfferedSeat = false;
  #unsent: { readonly move: Move; readonly version: number | undefined; readonly game: Game } | undefined;

  /** It follows the game until `close`. The events of an {@link Update} start the log. */
  constructor(host: Host, opening: Game | Update, { pace = () => 0, covers = true }: SessionOptions = {}) {
    this.host = host;
    this.game = opening;
    this.log = "events" in opening ? logOf(opening) : [];
    this.#countdown.hear(opening);
    this.#pace = pace;
    this.#covers = covers;
    // The first player of a new game has the device already.
    this.isCovered = opening.version > 1 && this.#isToCover(opening.view);
    this.#follow();
  }

  get view(): View {
    return this.game.view;
  }

  /** Whether a request is on its way, or events are still being shown. */
  get isBusy(): boolean {
    return this.#queue.isBusy;
  }

  /** Whether there is a pause between two plays, which `skip` ends. */
  get isPacing(): boolean {
    return this.#queue.isPausing;
  }

  get isOnTurn(): boolean {
    const { phase, turn, seat } = this.view;
    return phase === "playing" && turn === seat;
  }

  /** The milliseconds left for the move or the set-up, by the server's time; null if no clock is running. */
  timeLeft(): number | null {
    return this.#countdown.timeLeft(this.view);
  }

  /** Whether a move waits for the connection to come back. */
  get hasUnsentMove(): boolean {
    return this.#unsent !== undefined;
  }

  /** Tells a listener of what happens, until the returned function is called. */
  subscribe(listener: SessionListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Makes a move on the game as it is drawn. */
  move(move: Move): Promise<Reply> {
    return this.request((game) => runMove(this.host, game, move, game.version, this.paused));
  }

  /** Gives the game up, whatever has happened in it meanwhile. */
  giveUp(): Promise<Reply> {
    return this.request((game) =>
      runMove(this.host, game, rulesOf(game.view.game).giveUp, undefined, this.paused),
    );
  }

  /** Shows the best move. The reply's `note` has it in words. */
  showHint(): Promise<Reply> {
    return this.request(async ({ id, view }) => {
      const hint = await this.host.hint(id);
      const note = describeHint(hint, view);
      return { game: await this.host.open(id), events: [], text: note, note, show: { kind: "hint", hint } };
    });
  }

  /** A code that moves this seat to another device. Once it is used, the game is `lost` here, and says why. */
  async handOver(): Promise<string> {
    const code = await this.host.handover(this.game.id);
    this.#hasOfferedSeat = true;
    return code;
  }

  /** The next player has the device. */
  uncover(): void {
    this.isCovered = false;
    this.#tell();
  }

  hideHint(): void {
    this.hint = undefined;
    this.#tell();
  }

  /**
   * Asks something of the host once all before it is done, and resolves when its events have been shown.
   * It rejects with a `HostError` whose message is for the player. Under a cover it is refused, since it may
   * have been meant for the turn before.
   */
  request(ask: (game: Game) => Promise<Reply>, { whileCovered = false } = {}): Promise<Reply> {
    return this.#queue.addUrgently(async () => {
      // A move that was promised goes first, even if the news of the connection has not come yet.
      await this.#resend();
      const { game } = this;
      if (this.isCovered && !whileCovered) throw new HostError("not-your-turn", describeCover(game.view));
      const reply = await ask(game).catch((error: unknown) => this.#recover(error, game));
      if (reply.game.id === game.id) await this.#show({ ...reply.game, events: reply.events });
      else await this.#open(reply.game.id);
      if (reply.show?.kind === "hint") this.hint = reply.show.hint;
      if (reply.show?.kind === "handover") this.#hasOfferedSeat = true;
      return reply;
    });
  }

  /** Shows at once all that is still to be shown. */
  skip(): void {
    this.#queue.skip();
  }

  /** Resolves once all that has been asked for is done and shown. */
  idle(): Promise<void> {
    return this.#queue.idle();
  }

  /** Stops following the game. No listener hears anything more. */
  close(): void {
    this.#listeners.clear();
    this.#following.abort();
    this.skip();
  }

  #tell(news?: (listener: SessionListener) => void): void {
    for (const listener of [...this.#listeners]) {
      news?.(listener);
      listener.onChange?.();
    }
  }

  #isToCover(view: View): boolean {
    return this.#covers && needsCover(view) && view.phase !== "ended";
  }

  #inBackground(task: () => Promise<unknown>): void {
    this.#queue.add(task).catch((error: unknown) => this.#tell((listener) => listener.onError?.(error)));
  }

  #follow(): void {
    this.#following = new AbortController();
    const { signal } = this.#following;
    // Whatever is heard of a game that has been left meanwhile is dropped, such as that `init` has deleted it.
    const whileFollowed = (task: () => unknown): void =>
      this.#inBackground(async () => signal.aborted || task());
    void followGame(
      this.host,
      this.game,
      {
        onUpdate: (update) => {
          // Now, since the update may wait for its turn to be shown.
          this.#countdown.hear(update);
          whileFollowed(() => this.#show(update));
        },
        onConnection: (trouble) => {
          this.trouble = trouble;
          if (trouble === undefined) whileFollowed(() => this.#resend());
          this.#tell((listener) => listener.onConnection?.(trouble));
        },
        onLost: (error) =>
          whileFollowed(() => {
            const hasMoved = this.#hasOfferedSeat && error.code === "no-such-game";
            const reason = hasMoved ? new HostError(error.code, HANDED_OVER) : error;
            this.lost = reason;
            this.#tell((listener) => listener.onLost?.(reason));
          }),
      },
      signal,
    );
  }

  /** What becomes of a request that has failed: a reply that says so, or an error in the player's words. */
  async #recover(error: unknown, game: Game): Promise<Reply> {
    if (hasCode(error, "stale-version")) {
      await this.#show(await this.host.events(game.id, { after: game.version }));
      throw new HostError("stale-version", MOVED_ON);
    }
    if (!(error instanceof UnconfirmedMoveError)) throw error;
    if (this.trouble === undefined) throw new HostError("unavailable", `${error.message} ${NOT_CONFIRMED}`);
    if (this.#unsent !== undefined) throw new HostError("unavailable", STILL_UNSENT);
    this.#unsent = { move: error.move, version: error.version, game };
    return { game, events: [], text: WILL_RESEND, note: WILL_RESEND };
  }

  /** The move keeps its version, so it cannot count twice. */
  async #resend(): Promise<void> {
    if (this.#unsent === undefined) return;
    const { move, version, game } = this.#unsent;
    this.#unsent = undefined;
    try {
      const missed = await this.host.events(game.id, { after: game.version });
      await this.#show(
        holdsOwnMove(missed) ? missed : await this.host.move(game.id, move, version, this.paused),
      );
    } catch (error) {
      await this.#recover(
        hasCode(error, "unavailable") ? new UnconfirmedMoveError(move, version, error) : error,
        game,
      );
    }
  }

  async #show(news: Update): Promise<void> {
    const previous = this.game;
    this.#countdown.hear(news);
    if (news.version === previous.version) this.game = { ...previous, notices: news.notices };
    if (news.version <= previous.version) return;
    // The answer to a move lacks what a friend or another tab did just before it.
    const isWhole = news.version - news.events.length <= previous.version;
    const update = isWhole ? news : await this.host.events(news.id, { after: previous.version });
    const events = unseenEvents(update, previous.version);
    if (events.some(isPlay)) this.paused = 0;
    let pause = 0;
    for (const event of events) {
      if (pause > 0) this.paused += await this.#queue.pause(pause);
      pause = isPlay(event) ? this.#pace() * (isNotable(event, update.view) ? NOTABLE_PAUSE : 1) : 0;
      this.#showEvent(event, update.view);
    }
    if (update.view.seat !== previous.view.seat && this.#isToCover(update.view)) {
      if (pause > 0) await this.#queue.pause(pause);
      this.isCovered = true;
      this.log = this.log.filter(({ event }) => rulesOfEvent(event)?.kind !== "secret");
    }
    if (update.view.phase === "ended") this.isCovered = false;
    this.game = update;
    this.#tell((listener) => listener.onSettled?.(previous, events));
    const rematch = events.find((event) => event.type === "rematchStarted");
    if (rematch !== undefined) await this.#open(rematch.id);
  }

  #showEvent(event: SeenEvent, after: View): void {
    if (isOwnEvent(event)) this.latestPlay = isPlay(event) ? event : undefined;
    if (isOwnEvent(event) || event.type === "ended") this.hint = undefined;
    this.game = { ...this.game, view: advanceView(this.view, event) };
    const text = describeEvent(event, after);
    if (text !== undefined) this.log = [...this.log, { text, event }];
    this.#tell((listener) => listener.onEvent?.(event, text));
  }

  /** Goes on to the game that follows this one. */
  async #open(id: string): Promise<void> {
    const previous = this.game;
    const opening = await this.host.events(id, { after: 0 });
    if (this.#following.signal.aborted) return;
    this.#following.abort();
    this.#countdown.hear(opening);
    this.game = opening;
    this.log = logOf(opening);
    this.paused = 0;
    this.isCovered = this.#hasOfferedSeat = false;
    this.latestPlay = this.hint = this.trouble = this.#unsent = undefined;
    this.#follow();
    this.#tell((listener) => listener.onSettled?.(previous, []));
  }
}

function logOf({ events, view }: Update): LogLine[] {
  return events.flatMap((event) => {
    const text = describeEvent(event, view);
    return text === undefined ? [] : [{ text, event }];
  });
}
