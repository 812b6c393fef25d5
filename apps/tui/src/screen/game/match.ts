import { describeEvent, type Ink, type Reply, runCommand, runMove, type Show } from "@gridplay/commands";
import { advanceView, type Move, type SeenEvent, type View } from "@gridplay/core";
import {
  type Follower,
  followGame,
  type Game,
  type Hint,
  type Host,
  hasCode,
  type Update,
  unseenEvents,
} from "@gridplay/host";
import { describeError, MOVED_ON, NOT_CONFIRMED } from "../../errands.ts";
import type { Sitting } from "../../lobby.ts";
import type { Log } from "./log.ts";

/** What a match tells its scene. */
export interface Audience {
  /** Something is to be drawn again. */
  onChange(): void;
  /** The game is at a new version, and all that led to it has been shown. */
  onSettled(previous: Game): void;
  onNote(note: string): void;
  onShow(show: Show): Promise<void> | void;
  onLost(reason: string): void;
}

function inkOf(event: SeenEvent, { seat }: View): Ink | undefined {
  if (event.type === "placed") return event.score > 0 ? `seat${event.seat}` : undefined;
  if (event.type !== "shot") return event.type === "ended" ? "title" : undefined;
  if (event.result === "miss") return undefined;
  return event.seat === seat ? "good" : "bad";
}

/** A game as it is being shown. Moves and news are taken one at a time, and the opponent's replies at a pace. */
export class Match {
  sitting: Sitting;
  /** It lags behind the game while replies are shown. */
  view: View;
  hint: Hint | undefined;
  /** Why the host cannot be reached just now. */
  trouble: string | undefined;
  readonly #log: Log;
  readonly #audience: Audience;
  readonly #pace: number;
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  #isHurried = false;
  #endPause: (() => void) | undefined;
  #following = new AbortController();

  constructor(sitting: Sitting, log: Log, audience: Audience, pace: number) {
    this.sitting = sitting;
    this.view = sitting.game.view;
    this.#log = log;
    this.#audience = audience;
    this.#pace = pace;
  }

  /** Whether replies are being shown, which can be skipped. */
  get isPacing(): boolean {
    return this.#endPause !== undefined;
  }

  /** Resolves once all that has been asked for is done and shown. */
  async idle(): Promise<void> {
    while (this.#waiting > 0) await this.#queue;
  }

  say(text: string, ink?: Ink): void {
    this.#log.add(text, ink);
    this.#audience.onChange();
  }

  run(line: string): void {
    this.#ask((host, game) => runCommand(host, game, line, game.version));
  }

  play(move: Move): void {
    this.#ask((host, game) => runMove(host, game, move, game.version));
  }

  /** Shows at once all that is still to be shown. */
  hurry(): void {
    this.#isHurried = this.#waiting > 0;
    this.#endPause?.();
  }

  /** Starts to hear of moves that are made elsewhere. */
  follow(): void {
    this.#following.abort();
    this.#following = new AbortController();
    const { host, game } = this.sitting;
    const follower: Follower = {
      onUpdate: (update) => this.#enqueue(() => this.#catchUp(update)),
      onConnection: (trouble) => {
        this.trouble = trouble?.message;
        this.say(
          trouble ? `${trouble.message} Trying again.` : "Connected again.",
          trouble ? "notice" : "good",
        );
      },
      // init drops the old game on purpose, so the news waits until that has had its answer.
      onLost: (error) =>
        this.#enqueue(async () => {
          if (game.id === this.sitting.game.id) this.#audience.onLost(describeError(error));
        }),
    };
    void followGame(host, game, follower, this.#following.signal);
  }

  close(): void {
    this.#following.abort();
    this.hurry();
  }

  #enqueue(task: () => Promise<void>): void {
    this.#waiting++;
    this.#queue = this.#queue
      .then(task)
      .catch((error: unknown) => this.say(describeError(error), "bad"))
      .finally(() => {
        if (--this.#waiting === 0) this.#isHurried = false;
        this.#audience.onChange();
      });
  }

  #ask(request: (host: Host, game: Game) => Promise<Reply>): void {
    this.hurry();
    const isBehindOthers = this.#waiting > 0;
    this.#enqueue(async () => {
      // The hurry was for what stood in this request's way: its own replies get their time.
      if (isBehindOthers && this.#waiting === 1) this.#isHurried = false;
      const { host, game } = this.sitting;
      const reply = await request(host, game).catch(async (error: unknown) => {
        if (hasCode(error, "unavailable")) return this.say(`${error.message} ${NOT_CONFIRMED}`, "bad");
        if (!hasCode(error, "stale-version")) throw error;
        await this.#catchUp(await host.events(game.id, { after: game.version }));
        this.say(MOVED_ON, "notice");
      });
      if (reply === undefined) return;
      await this.#present(reply.game, reply.events);
      if (reply.show?.kind === "hint") this.hint = reply.show.hint;
      if (reply.note !== undefined) this.#audience.onNote(reply.note);
      if (reply.show !== undefined) await this.#audience.onShow(reply.show);
    });
  }

  async #catchUp(update: Update): Promise<void> {
    const { host, game } = this.sitting;
    const events = update.id === game.id ? unseenEvents(update, game.version) : [];
    if (events.length === 0) return;
    await this.#present(update, events);
    const sequel = events.find((event) => event.type === "rematchStarted");
    if (sequel === undefined) return;
    await this.#present(await host.open(sequel.id), []);
    this.say("The rematch has begun.");
  }

  async #present(game: Game, events: readonly SeenEvent[]): Promise<void> {
    const previous = this.sitting.game;
    this.sitting = { ...this.sitting, game };
    if (game.id === previous.id && game.version === previous.version) return;
    this.hint = undefined;
    if (game.id === previous.id) await this.#showInTurn(events, game.view);
    else {
      this.#log.clear();
      if (!this.#following.signal.aborted) this.follow();
    }
    this.view = game.view;
    this.#audience.onSettled(previous);
  }

  async #showInTurn(events: readonly SeenEvent[], after: View): Promise<void> {
    let hasPlayed = false;
    for (const event of events) {
      const isPlay = event.type === "shot" || event.type === "placed";
      if (hasPlayed && (isPlay || event.type === "ended")) await this.#pause();
      hasPlayed ||= isPlay;
      this.view = advanceView(this.view, event);
      const text = describeEvent(event, after);
      if (text !== undefined) this.say(text, inkOf(event, after));
    }
  }

  async #pause(): Promise<void> {
    if (this.#isHurried) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#endPause = resolve;
      // A word takes longer to read than a splash.
      timer = setTimeout(resolve, this.view.game === "myscrabble" ? 2 * this.#pace : this.#pace);
    });
    clearTimeout(timer);
    this.#endPause = undefined;
  }
}
