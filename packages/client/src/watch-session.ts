import type { SpectatorView } from "@gridplay/core";
import {
  type Boards,
  type EventQuery,
  type LiveBoard,
  pause,
  type Spectator,
  type WatchedUpdate,
} from "@gridplay/protocol";
import type { RemoteTournaments } from "./remote/remote-tournaments.ts";
import { type LogLine, logOf, retold, Session, type SessionListener } from "./session.ts";

/** Among many boards one has nearly always changed, so without this the requests would never rest. */
const REST_MS = 250;

/** What a front end can hear from a {@link WatchSession}. */
interface WatchListener extends SessionListener {
  /** These lines have been added to the log. If a player `isRenamed`, its earlier lines have changed too. */
  onLines?(lines: readonly LogLine[], isRenamed: boolean): void;
}

/** One game, as a spectator sees it. */
export class WatchSession extends Session<WatchListener> {
  view: SpectatorView;
  log: readonly LogLine[] = [];
  /** The code of the rematch, once the players have begun one. */
  rematch: string | undefined;

  /** `opening` has the game's events from its start. */
  constructor(spectator: Spectator, code: string, opening: WatchedUpdate) {
    super();
    this.view = opening.view;
    this.#show(opening);
    const ask = (query: EventQuery): Promise<WatchedUpdate> => spectator.events(code, query);
    this.follow(ask, opening.version, (update) => this.#show(update));
  }

  /** The milliseconds left for the move or the set-up, by the server's time; null if no clock is running. */
  timeLeft(): number | null {
    return this.countdown.timeLeft(this.view);
  }

  #show(update: WatchedUpdate): void {
    const lines = logOf(update.events, update.view);
    const isRenamed = update.events.some(({ type }) => type === "renamed");
    this.countdown.hear(update);
    [this.view, this.rematch] = [update.view, update.rematch];
    this.log = [...this.log, ...lines];
    if (isRenamed) this.log = retold(this.log, update.view);
    this.tell((listener) => listener.onLines?.(lines, isRenamed));
  }
}

/** The live boards of a tournament's present round, for a projector. It follows them all on one connection. */
export class BoardsSession extends Session {
  /** 0 before the first. */
  round = 0;
  /** In the order of their numbers. One that has not changed stays the same object. */
  boards: readonly LiveBoard[] = [];
  /** The same, each in the place of its number. A game that both its players have deleted leaves a gap. */
  #places: (LiveBoard | undefined)[] = [];

  constructor(client: RemoteTournaments, code: string) {
    super();
    const ask = async ({ after, wait, signal }: EventQuery): Promise<Boards & { version: number }> => {
      if (after > 0) await pause(REST_MS, signal);
      const seen = Array.from(this.#places, (board) => board?.version ?? 0);
      const news = await client.boards(code, { round: this.round, seen, wait, signal });
      const isNews = news.round !== this.round || news.boards.length > 0;
      return { ...news, version: after + Number(isNews) };
    };
    this.follow(ask, 0, (news) => this.#show(news));
  }

  /** The milliseconds left on a board's clock, by the server's time; null if none is running. */
  timeLeft({ view }: LiveBoard): number | null {
    return this.countdown.timeLeft(view);
  }

  #show({ round, boards: changed }: Boards): void {
    if (round !== this.round) [this.round, this.#places] = [round, []];
    for (const live of changed) {
      this.countdown.hear(live);
      this.#places[live.board - 1] = live;
    }
    this.boards = this.#places.filter((live) => live !== undefined);
    this.tell();
  }
}
