import { describeEnd, describeEvent, describeHint } from "@gridplay/commands";
import { advanceView, type Move, type PlacedEvent, type SeenEvent, type ShotEvent } from "@gridplay/core";
import {
  followGame,
  type Game,
  type Hint,
  type Host,
  hasCode,
  type Update,
  unseenEvents,
} from "@gridplay/host";
import { preference } from "../preferences.ts";
import { navigate, type Place } from "../routes.ts";
import { announce, attempt } from "../ui/messages.ts";
import type { Sound } from "../ui/sound.ts";

/** How long a shot or a letter stays the latest news before the next is shown. */
const PAUSE_MS = { steady: 700, fast: 20 } as const;

type PlayEvent = ShotEvent | PlacedEvent;

/** A line of the log, with the event that it tells of. */
export interface LogLine {
  readonly text: string;
  readonly event: SeenEvent;
}

export function isPlay(event: SeenEvent): event is PlayEvent {
  return event.type === "shot" || event.type === "placed";
}

/** A sinking or a word takes longer to look at. */
function pauseAfter(event: SeenEvent): number {
  if (!isPlay(event)) return 0;
  const isBig = event.type === "shot" ? event.result === "sunk" : event.score > 0;
  return PAUSE_MS[preference("pace")] * (isBig ? 1.8 : 1);
}

function hear(sound: Sound): void {
  if (preference("sound") === "on")
    void attempt(async () => (await import("../ui/sound.ts")).playSound(sound));
}

/** One open game. The host answers at once; this shows what happened one event at a time. */
export class Session {
  readonly host: Host;
  readonly place: Place;
  /** The game as it is drawn, which can be some events behind the host. */
  game: Game;
  readonly log: LogLine[] = [];
  /** The play that has just been shown, for its animation. */
  fresh: PlayEvent | undefined;
  hint: Hint | undefined;
  isOffline = false;
  /** Why the game that is shown cannot go on. */
  lost: string | undefined;

  readonly #redraw: () => void;
  readonly #signal: AbortSignal;
  #showing: Promise<void> = Promise.resolve();
  #tasks = 0;

  /** `opening` has every event of the game so far. It is followed until `signal` aborts. */
  constructor(host: Host, place: Place, opening: Update, redraw: () => void, signal: AbortSignal) {
    this.host = host;
    this.place = place;
    this.game = opening;
    this.#redraw = redraw;
    this.#signal = signal;
    for (const event of opening.events) this.#note(event);
    void followGame(
      host,
      opening,
      {
        onUpdate: (update) => void attempt(() => this.show(update)),
        onConnection: (trouble) => this.#set({ isOffline: trouble !== undefined }),
        onLost: ({ message }) => this.#set({ lost: message }),
      },
      signal,
    );
  }

  /** Whether a move is on its way, or events are still being shown. */
  get isBusy(): boolean {
    return this.#tasks > 0;
  }

  get isOnTurn(): boolean {
    const { phase, turn, seat } = this.game.view;
    return phase === "playing" && turn === seat;
  }

  /** Makes a gesture's move on the game as it is drawn. False if another move was still under way. */
  async move(move: Move): Promise<boolean> {
    if (this.isBusy) return false;
    await this.ask(async ({ id, version }) => this.show(await this.host.move(id, move, version)));
    return true;
  }

  /** Asks something of the host once all is shown. If the game has moved on meanwhile, the page catches up. */
  ask<T>(request: (game: Game) => Promise<T>): Promise<T> {
    return this.#task(async () => {
      await this.#showing;
      try {
        return await request(this.game);
      } catch (error) {
        if (hasCode(error, "stale-version") && error.game) await this.show({ ...error.game, events: [] });
        throw error;
      }
    });
  }

  showHint(hint: Hint | undefined): void {
    if (hint) announce(describeHint(hint, this.game.view));
    this.#set({ hint });
  }

  /** Shows an update after those before it. What has been shown already is skipped. */
  show(update: Update): Promise<void> {
    const shown = this.#showing.then(() => this.#playThrough(update));
    this.#showing = shown.catch(() => {});
    return this.#task(() => shown);
  }

  async #playThrough(news: Update): Promise<void> {
    const { id, version } = this.game;
    if (news.version <= version) return;
    // The answer to a move lacks what another tab or a friend did just before it.
    const hasGap = news.version - news.events.length > version;
    const update = hasGap ? await this.host.events(id, { after: version }) : news;
    let pause = 0;
    for (const event of unseenEvents(update, version)) {
      if (pause > 0 && !document.hidden) await new Promise((go) => setTimeout(go, pause));
      if (this.#signal.aborted) return;
      if (isPlay(event)) this.#play(event);
      pause = pauseAfter(event);
      const text = this.#note(event, update);
      if (text !== undefined) announce(text);
    }
    const hasEnded = this.game.view.phase !== "ended" && update.view.phase === "ended";
    if (hasEnded) hear(describeEnd(update.view).outcome === "lost" ? "lost" : "won");
    const sequel = this.game.view.rematch.id === null ? update.view.rematch.id : null;
    this.#set({ game: update, ...(hasEnded && { hint: undefined }) });
    if (sequel !== null) navigate({ screen: "game", place: this.place, id: sequel });
  }

  #play(event: PlayEvent): void {
    hear(event.type === "shot" ? event.result : event.score > 0 ? "word" : "tile");
    this.#set({
      game: { ...this.game, view: advanceView(this.game.view, event) },
      fresh: event,
      hint: undefined,
    });
  }

  #note(event: SeenEvent, { view }: Game = this.game): string | undefined {
    const text = describeEvent(event, view);
    if (text !== undefined) this.log.push({ text, event });
    return text;
  }

  async #task<T>(work: () => Promise<T>): Promise<T> {
    this.#tasks++;
    this.#redraw();
    try {
      return await work();
    } finally {
      this.#tasks--;
      this.#redraw();
    }
  }

  #set(changes: Partial<Pick<Session, "game" | "fresh" | "hint" | "isOffline" | "lost">>): void {
    Object.assign(this, changes);
    this.#redraw();
  }
}
