import { describeWatchedEvent } from "@gridplay/commands";
import type { SeenEvent, SpectatorView } from "@gridplay/core";
import {
  type Boards,
  type EventQuery,
  type LiveBoard,
  pause,
  type Spectator,
  type WatchedUpdate,
} from "@gridplay/protocol";
import type { RemoteTournaments } from "./remote/remote-tournaments.ts";
import { Countdown, type LogLine, logOf, retold, Session, type SessionListener } from "./session.ts";

/** Among many boards one has nearly always changed, so without this the requests would never rest. */
const REST_MS = 250;

/** What a front end can hear from a {@link WatchSession}. */
interface WatchListener extends SessionListener {
  /** These lines have been added to the log. If a player `isRenamed`, its earlier lines have changed too. */
  onLines?(lines: readonly LogLine[], isRenamed: boolean): void;
}

/** One game, as a spectator sees it. */
export class WatchSession extends Session<WatchListener> {
  readonly spectator: Spectator;
  readonly code: string;
  view: SpectatorView;
  log: readonly LogLine[] = [];
  /** The code of the rematch, once the players have begun one. */
  rematch: string | undefined;
  readonly #countdown = new Countdown();

  /** `opening` has the game's events from its start. */
  constructor(spectator: Spectator, code: string, opening: WatchedUpdate) {
    super();
    this.spectator = spectator;
    this.code = code;
    this.view = opening.view;
    this.#show(opening);
    this.follow(
      (query) => spectator.events(code, query),
      opening.version,
      (update) => this.#show(update),
    );
  }

  /** The milliseconds left for the move or the set-up, by the server's time; null if no clock is running. */
  timeLeft(): number | null {
    return this.#countdown.timeLeft(this.view);
  }

  #show(update: WatchedUpdate): void {
    const describe = (event: SeenEvent): string | undefined => describeWatchedEvent(event, update.view);
    const lines = logOf(update.events, describe);
    const isRenamed = update.events.some(({ type }) => type === "renamed");
    this.#countdown.hear(update);
    [this.view, this.rematch] = [update.view, update.rematch];
    this.log = [...this.log, ...lines];
    if (isRenamed) this.log = retold(this.log, describe);
    this.tell((listener) => listener.onLines?.(lines, isRenamed));
  }
}

/** The live boards of a tournament's present round, for a projector. It follows them all on one connection. */
export class BoardsSession extends Session {
  /** 0 before the first. */
  round = 0;
  /** In the order of their numbers. One that has not changed stays the same object. */
  boards: readonly LiveBoard[] = [];
  readonly #countdown = new Countdown();

  constructor(client: RemoteTournaments, code: string) {
    super();
    const ask = async ({ after, wait, signal }: EventQuery): Promise<Boards & { version: number }> => {
      if (after > 0) await pause(REST_MS, signal);
      const news = await client.boards(code, { round: this.round, seen: this.#versions(), wait, signal });
      const isNews = news.round !== this.round || news.boards.length > 0;
      return { ...news, version: after + Number(isNews) };
    };
    this.follow(ask, 0, (news) => this.#show(news));
  }

  /** The milliseconds left on a board's clock, by the server's time; null if none is running. */
  timeLeft({ view }: LiveBoard): number | null {
    return this.#countdown.timeLeft(view);
  }

  /** A game that both its players have deleted leaves a gap. */
  #versions(): number[] {
    const versions = new Map(this.boards.map(({ board, version }) => [board, version]));
    return Array.from({ length: this.boards.at(-1)?.board ?? 0 }, (_, index) => versions.get(index + 1) ?? 0);
  }

  #show({ round, boards: changed }: Boards): void {
    const boards = [...(round === this.round ? this.boards : []), ...changed];
    for (const board of changed) this.#countdown.hear(board);
    this.round = round;
    this.boards = [...new Map(boards.map((each) => [each.board, each])).values()].sort(
      (a, b) => a.board - b.board,
    );
    this.tell();
  }
}
