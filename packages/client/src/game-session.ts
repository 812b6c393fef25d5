import { describeCover, describeHint, isNotable, type Reply, runMove } from "@gridplay/commands";
import { isPlay, type Move, needsCover, rulesOf, rulesOfEvent, type View } from "@gridplay/core";
import { followGame, type Game, type Host, HostError, type Update, unseenEvents } from "@gridplay/protocol";
import { Countdown } from "./countdown.ts";
import { logOf } from "./log.ts";
import { MoveRecovery } from "./move-recovery.ts";
import { PacedQueue } from "./paced-queue.ts";
import { ShownGame } from "./shown-game.ts";

/** How much longer a sinking or a word stays in view than any other play. */
const NOTABLE_PAUSE = 1.8;
const HANDED_OVER = "This game has moved to your other device.";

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
export class GameSession extends ShownGame {
  readonly host: Host;
  readonly #queue = new PacedQueue(() => this.tell());
  readonly #countdown = new Countdown();
  readonly #recovery = new MoveRecovery(this, (update) => this.#show(update));
  readonly #pace: () => number;
  readonly #covers: boolean;
  #following = new AbortController();
  #hasOfferedSeat = false;

  /** It follows the game until `close`. The events of an {@link Update} start the log. */
  constructor(host: Host, opening: Game | Update, { pace = () => 0, covers = true }: SessionOptions = {}) {
    super(opening);
    this.host = host;
    this.#countdown.hear(opening);
    this.#pace = pace;
    this.#covers = covers;
    this.isCovered = this.#opensCovered(opening);
    this.#follow();
  }

  /** Whether a request is on its way, or events are still being shown. */
  get isBusy(): boolean {
    return this.#queue.isBusy;
  }

  /** Whether there is a pause between two plays, which `skip` ends. */
  get isPacing(): boolean {
    return this.#queue.isPausing;
  }

  /** The milliseconds left for the move or the set-up, by the server's time; null if no clock is running. */
  timeLeft(): number | null {
    return this.#countdown.timeLeft(this.view);
  }

  /** Whether a move waits for the connection to come back. */
  get hasUnsentMove(): boolean {
    return this.#recovery.hasUnsentMove;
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

  /**
   * Asks something of the host once all before it is done, and resolves when its events have been shown.
   * It rejects with a `HostError` whose message is for the player. Under a cover it is refused, since it may
   * have been meant for the turn before.
   */
  request(ask: (game: Game) => Promise<Reply>, { whileCovered = false } = {}): Promise<Reply> {
    return this.#queue.addUrgently(async () => {
      // A move that was promised goes first, even if the news of the connection has not come yet.
      await this.#recovery.resend();
      const { game } = this;
      if (this.isCovered && !whileCovered) throw new HostError("not-your-turn", describeCover(game.view));
      const reply = await ask(game).catch((error: unknown) => this.#recovery.recover(error, game));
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
  override close(): void {
    super.close();
    this.#following.abort();
    this.skip();
  }

  #isToCover(view: View): boolean {
    return this.#covers && needsCover(view) && view.phase !== "ended";
  }

  /** The first player of a new game has the device already. */
  #opensCovered({ version, view }: Game): boolean {
    return version > 1 && this.#isToCover(view);
  }

  #inBackground(task: () => Promise<unknown>): void {
    this.#queue.add(task).catch((error: unknown) => this.tell((listener) => listener.onError?.(error)));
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
          if (trouble === undefined) whileFollowed(() => this.#recovery.resend());
          this.tell((listener) => listener.onConnection?.(trouble));
        },
        onLost: (error) =>
          whileFollowed(() => {
            const hasMoved = this.#hasOfferedSeat && error.code === "no-such-game";
            const reason = hasMoved ? new HostError(error.code, HANDED_OVER) : error;
            this.lost = reason;
            this.tell((listener) => listener.onLost?.(reason));
          }),
      },
      signal,
    );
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
      this.showEvent(event, update.view);
    }
    if (update.view.seat !== previous.view.seat && this.#isToCover(update.view)) {
      if (pause > 0) await this.#queue.pause(pause);
      this.isCovered = true;
      this.log = this.log.filter(({ event }) => rulesOfEvent(event)?.kind !== "secret");
    }
    if (update.view.phase === "ended") this.isCovered = false;
    this.game = update;
    this.tell((listener) => listener.onSettled?.(previous, events));
    const rematch = events.find((event) => event.type === "rematchStarted");
    if (rematch !== undefined) await this.#open(rematch.id);
  }

  /** Goes on to the game that follows this one. */
  async #open(id: string): Promise<void> {
    const previous = this.game;
    const opening = await this.host.events(id, { after: 0 });
    if (this.#following.signal.aborted) return;
    this.#following.abort();
    this.#countdown.hear(opening);
    this.game = opening;
    this.log = logOf(opening.events, opening.view);
    this.paused = 0;
    this.isCovered = this.#opensCovered(opening);
    this.#hasOfferedSeat = false;
    this.latestPlay = this.hint = this.trouble = undefined;
    this.#recovery.forget();
    this.#follow();
    this.tell((listener) => listener.onSettled?.(previous, []));
  }
}
