import {
  type Clue,
  type Context,
  describeCover,
  describeEvent,
  describeHint,
  isNotable,
  type Reply,
  runMove,
  UnconfirmedMoveError,
  wordingOf,
} from "@gridplay/commands";
import {
  advanceView,
  type Hint,
  isOwnEvent,
  isPlay,
  type LaidLetter,
  type Move,
  mustAct,
  needsCover,
  rulesOf,
  rulesOfEvent,
  type SeenEvent,
  type TypeOf,
  type View,
} from "@gridplay/core";
import {
  type AskForNews,
  askForEvents,
  type Game,
  type Host,
  HostError,
  hasCode,
  isTemporary,
  type Update,
  unseenEvents,
} from "@gridplay/protocol";
import { type SharedLink, sharedLink } from "./actions.ts";
import { GameWords } from "./game-words.ts";
import { PacedQueue } from "./paced-queue.ts";
import type { Target } from "./reminders.ts";
import type { UnsentMoves } from "./remote/unsent-moves.ts";
import { type LogLine, logOf, retold, Session, type SessionListener, withinClocks } from "./session.ts";

/** How much longer a sinking or a word stays in view than any other play. */
const NOTABLE_PAUSE = 1.8;
/** The two letters of a turn belong together. */
const MID_TURN_PAUSE = 0.4;
const HANDED_OVER = "This game has moved to your other device.";
const MOVED_ON = "The game has moved on in the meantime, so that was not played. Look again, then move.";
const NOT_CONFIRMED = "That was not confirmed: if it does not show, do it again.";
const WILL_RESEND = "There is no connection. Your move will be sent as soon as it is back.";
const STILL_UNSENT = "Your last move is still waiting for the connection. Make the next one once it is back.";

/** What a front end can hear from a {@link GameSession}. */
interface GameListener extends SessionListener {
  /** One event is in view now. Every event comes once and in order, with its words if it has any. */
  onEvent?(event: SeenEvent, text: string | undefined): void;
  /** These events have all been shown. If the game's id is not that of `previous`, the next game has begun. */
  onSettled?(previous: Game, events: readonly SeenEvent[]): void;
  /** Something failed that no caller is waiting for, such as a move that was sent again. */
  onError?(error: unknown): void;
}

/** How a {@link GameSession} shows a game. */
export interface SessionOptions {
  /** The milliseconds for which one play stays in view before the next. It is asked each time; none if left out. */
  readonly pace?: () => number;
  /** False for a script, which gets no cover between turns, and is not asked to confirm its letters. */
  readonly isAttended?: boolean;
  /** The address of the host's page, if the host is a server. */
  readonly server?: string | undefined;
  /** The address for a puzzle's link, where there is no server. */
  readonly page?: string | undefined;
}

/**
 * One open game, for any front end. It follows the game, takes requests one at a time, shows each event once and at
 * a pace, and goes on to the rematch or the `init` game by itself.
 */
export class GameSession extends Session<GameListener> {
  readonly host: Host;
  readonly server: string | undefined;
  readonly isAttended: boolean;
  /** The game as it is to be drawn. Its view lags behind the host's while plays are being shown. */
  game: Game;
  log: readonly LogLine[] = [];
  /** The play that was shown last, unless it was made before the game was opened. */
  latestPlay: TypeOf<"event"> | undefined;
  /** It is shown until the next play, and any letters that it has are laid. */
  hint: Hint | undefined;
  /** Where to look, in place of a hint that has been asked for only once. */
  clue: Clue | undefined;
  /** The letters of this turn that the player has laid, and not played yet. */
  laid: readonly LaidLetter[] = [];
  /** Whether the device is being passed to the seat in `view`. Until `uncover`, draw nothing of the game but the cover. */
  isCovered = false;
  readonly words = new GameWords(this, () => this.tell());
  readonly #queue = new PacedQueue(() => this.tell());
  readonly #options: SessionOptions;
  readonly #unsent: UnsentMoves | undefined;
  /** The milliseconds for which the latest plays were paced. The next move is not charged for them. */
  #paused = 0;
  #hasOfferedSeat = false;

  /** The events of an {@link Update} start the log. */
  constructor(
    host: Host & { readonly unsent?: UnsentMoves },
    opening: Game | Update,
    options: SessionOptions = {},
  ) {
    super();
    this.host = host;
    this.server = options.server;
    this.isAttended = options.isAttended ?? true;
    this.#options = options;
    // The page's own host is a proxy, which seems to have every field.
    this.#unsent = options.server === undefined ? undefined : host.unsent;
    this.game = opening;
    this.#begin(opening);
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

  /** The milliseconds left for the move or the set-up, by the server's time; null if no clock is running. */
  timeLeft(): number | null {
    return this.countdown.timeLeft(this.view);
  }

  /** Whether a move waits for the connection to come back. */
  get hasUnsentMove(): boolean {
    return this.#unsent?.ids.includes(this.game.id) ?? false;
  }

  /** The tournament that the game leads back to. */
  get tournament(): Target | undefined {
    const [{ server }, id] = [this, this.view.tournament?.code];
    return server && id ? { kind: "tournament", server, id } : undefined;
  }

  /** The link that seats a friend, while the game waits for one. */
  get invitation(): SharedLink | undefined {
    const { invite } = this.game;
    return this.server && invite ? this.linkTo("invitation", invite) : undefined;
  }

  /** The link to one of this game's codes. Only a server gives out codes, but for a puzzle's. */
  linkTo(purpose: SharedLink["purpose"], code: string): SharedLink {
    // Once that link is used, the game is `lost` here, and is to say why.
    this.#hasOfferedSeat ||= purpose === "handover";
    const address = this.server ? (this.host.linkAddress ?? this.server) : this.#options.page;
    return sharedLink(purpose, address ?? "", code);
  }

  /** For a line or a move on the game as it is drawn. */
  get context(): Context {
    return { host: this.host, game: this.game, version: this.game.version, paused: this.#paused };
  }

  /** Makes a move on the game as it is drawn. */
  move(move: Move): Promise<Reply> {
    return this.request(() => runMove(this.context, move));
  }

  /** Gives the game up, whatever has happened in it meanwhile. */
  giveUp(): Promise<Reply> {
    return this.request(() =>
      runMove({ ...this.context, version: undefined }, rulesOf(this.view.game).giveUp),
    );
  }

  /** Shows a clue, in a game that has clues, and when asked again the best move. The reply's `note` has it in words. */
  showHint(): Promise<Reply> {
    return this.request(async ({ id, view }) => {
      const hint = await this.host.hint(id);
      const game = await this.host.open(id);
      this.clue = this.clue || this.hint ? undefined : wordingOf(view.game).clue?.(hint, view);
      const note = this.clue?.text ?? describeHint(hint, view);
      return { game, events: [], text: note, note, show: this.clue ? undefined : { kind: "hint", hint } };
    });
  }

  /** Lays these letters in place of any others, or with none picks them up. `layLetter` in core says what may lie. */
  lay(letters: readonly LaidLetter[]): void {
    this.laid = letters;
    this.tell();
  }

  /**
   * Asks something of the host once all before it is done, and resolves when its events have been shown.
   * It rejects with a `HostError` whose message is for the player. Under a cover it is refused, since it may
   * have been meant for the turn before.
   */
  request(ask: (game: Game) => Promise<Reply>, { whileCovered = false } = {}): Promise<Reply> {
    // It does not wait for the pauses of what came before it.
    this.skip();
    return this.#queue.add(async () => {
      // A move that was promised goes first, even if the news of the connection has not come yet.
      await this.#resend();
      const { game } = this;
      if (this.isCovered && !whileCovered) throw new HostError("not-your-turn", describeCover(game.view));
      const reply = await ask(game).catch((error: unknown) => this.#recover(error, game));
      // Before the events, since any that another tab has caused meanwhile make the hint void.
      if (reply.show?.kind === "hint") this.#takeHint(reply.show.hint);
      if (reply.game.id === game.id) await this.#show({ ...reply.game, events: reply.events });
      else await this.#open(reply.game.id);
      return reply;
    });
  }

  /** The next player has the device. */
  uncover(): void {
    this.isCovered = false;
    this.tell();
  }

  hideHint(): void {
    this.hint = this.clue = undefined;
    this.tell();
  }

  /** Shows at once all that is still to be shown. */
  skip(): void {
    this.#queue.skip();
  }

  override close(): void {
    super.close();
    this.skip();
  }

  protected override hearConnection(trouble: HostError | undefined): void {
    if (trouble === undefined) this.#inTurn(() => this.#resend());
    super.hearConnection(trouble);
  }

  protected override lose(error: HostError): void {
    this.#inTurn(() => {
      const hasMoved = this.#hasOfferedSeat && error.code === "no-such-game";
      super.lose(hasMoved ? new HostError(error.code, HANDED_OVER) : error);
    });
  }

  /** Deals with news once all before it is shown. News of a game that has been left meanwhile is dropped. */
  #inTurn(task: () => unknown): void {
    const { whileFollowing } = this;
    this.#queue
      .add(async () => whileFollowing.aborted || task())
      .catch((error: unknown) => this.tell((listener) => listener.onError?.(error)));
  }

  #takeHint(hint: Hint): void {
    [this.hint, this.clue] = [hint, undefined];
    if (this.isAttended) this.laid = rulesOf(hint.game).hintedLetters?.(hint) ?? [];
  }

  /** Drops all that was meant for the position in view. */
  #forgetTurn(): void {
    this.hint = this.clue = undefined;
    this.laid = [];
  }

  #isToCover(view: View): boolean {
    return this.isAttended && needsCover(view) && view.phase !== "ended";
  }

  /** Starts on a game: the first, or one that follows it. */
  #begin(opening: Game | Update): void {
    const { version, view } = opening;
    this.countdown.hear(opening);
    this.game = opening;
    this.log = logOf("events" in opening ? opening.events : [], view);
    this.#paused = 0;
    // The first player of a new game has the device already.
    this.isCovered = version > 1 && this.#isToCover(view);
    this.#hasOfferedSeat = false;
    this.#forgetTurn();
    this.latestPlay = this.trouble = undefined;
    this.#followGame();
    if (this.hasUnsentMove) this.#inTurn(() => this.#resend());
  }

  #followGame(): void {
    const askHost = askForEvents(this.host, this.game.id);
    const ask: AskForNews<Update> = (query) =>
      askHost(withinClocks(query, this.view.phase === "ended" ? [] : [this.view.settings.clock]));
    this.follow(ask, this.game.version, (update) => {
      // Now, since the update may wait for its turn to be shown.
      this.countdown.hear(update);
      this.#inTurn(() => this.#show(update));
    });
  }

  /** Goes on to the game that follows this one. */
  async #open(id: string): Promise<void> {
    const previous = this.game;
    const opening = await this.host.events(id, { after: 0 });
    if (this.whileOpen.aborted) return;
    this.#begin(opening);
    this.tell((listener) => listener.onSettled?.(previous, []));
  }

  async #show(news: Update): Promise<void> {
    const previous = this.game;
    this.countdown.hear(news);
    if (news.version === previous.version) this.game = { ...previous, notices: news.notices };
    if (news.version <= previous.version) return;
    // The answer to a move lacks what a friend or another tab did just before it.
    const isWhole = news.version - news.events.length <= previous.version;
    const update = isWhole ? news : await this.host.events(news.id, { after: previous.version });
    const events = unseenEvents(update, previous.version);
    if (events.some(isPlay)) this.#paused = 0;
    let pause = 0;
    for (const event of events) {
      if (pause > 0) this.#paused += await this.#queue.pause(pause);
      this.#showEvent(event, update.view);
      pause = isPlay(event) ? (this.#options.pace?.() ?? 0) * this.#pausesAfter(event, update.view) : 0;
    }
    if (update.view.seat !== previous.view.seat && this.#isToCover(update.view)) {
      if (pause > 0) await this.#queue.pause(pause);
      this.isCovered = true;
      this.log = this.log.filter(({ event }) => rulesOfEvent(event)?.kind !== "secret");
    }
    if (update.view.phase === "ended") this.isCovered = false;
    if (events.some(({ type }) => type === "renamed")) this.log = retold(this.log, update.view);
    this.game = update;
    this.tell((listener) => listener.onSettled?.(previous, events));
    const rematch = events.find((event) => event.type === "rematchStarted");
    if (rematch !== undefined) await this.#open(rematch.id);
  }

  /** How many ordinary pauses the play that has just been shown is worth. */
  #pausesAfter(play: SeenEvent, after: View): number {
    // Whoever has laid both letters need not watch them come one by one.
    if (rulesOf(after.game).isMidTurn?.(this.view)) return mustAct(this.view) ? 0 : MID_TURN_PAUSE;
    return isNotable(play, after) ? NOTABLE_PAUSE : 1;
  }

  /** Brings one event into view. `after` is the view at the end of its update. */
  #showEvent(event: SeenEvent, after: View): void {
    if (isOwnEvent(event)) this.latestPlay = isPlay(event) ? event : undefined;
    if (isOwnEvent(event) || event.type === "ended") this.#forgetTurn();
    this.game = { ...this.game, view: advanceView(this.view, event) };
    const text = describeEvent(event, after);
    if (text !== undefined) this.log = [...this.log, { text, event }];
    this.tell((listener) => listener.onEvent?.(event, text));
  }

  /** What becomes of a request that has failed: a reply that says so, or an error in the player's words. */
  async #recover(error: unknown, game: Game): Promise<Reply> {
    if (hasCode(error, "stale-version")) {
      await this.#show(await this.host.events(game.id, { after: game.version }));
      throw new HostError("stale-version", MOVED_ON);
    }
    if (!(error instanceof UnconfirmedMoveError)) throw error;
    const unsent = this.#unsent;
    // A failure of the network has a cause. The wait for news may hang for a while yet, and not know of it.
    if (unsent === undefined || (this.trouble ?? error.cause) === undefined)
      throw new HostError("unavailable", `${error.message} ${NOT_CONFIRMED}`);
    if (this.hasUnsentMove) throw new HostError("unavailable", STILL_UNSENT);
    unsent.set(game.id, { move: error.move, version: error.version, after: game.version });
    this.#reconnect(error);
    return { game, events: [], text: WILL_RESEND, note: WILL_RESEND };
  }

  #reconnect(trouble: HostError): void {
    if (this.trouble !== undefined) return;
    this.hearConnection(trouble);
    this.#followGame();
  }

  /** Sends the move that waits for the connection, if there is one. */
  async #resend(): Promise<void> {
    const update = await this.#unsent?.send(this.game.id).catch((error: unknown) => {
      if (!isTemporary(error)) throw error;
      this.#reconnect(error);
    });
    if (update) await this.#show(update);
  }
}
