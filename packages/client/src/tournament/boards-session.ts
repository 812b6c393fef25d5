import type { LiveBoard } from "@gridplay/protocol";
import { type EventQuery, follow, type HostError, pause } from "@gridplay/protocol";
import { Countdown } from "../countdown.ts";
import type { RemoteTournaments } from "../remote/remote-tournaments.ts";

/** Among many boards one has nearly always changed, so without this the requests would never rest. */
const REST_MS = 250;

/** The live boards of a tournament's present round, for a projector. It follows them all on one connection, until `close`. */
export class BoardsSession {
  /** 0 before the first. */
  round = 0;
  /** In the order of their numbers. One that has not changed stays the same object. */
  boards: readonly LiveBoard[] = [];
  /** Why the server cannot be reached just now. */
  trouble: HostError | undefined;
  /** Why the boards can be followed no further. */
  lost: HostError | undefined;
  readonly #listeners = new Set<{ onChange(): void }>();
  readonly #following = new AbortController();
  readonly #countdown = new Countdown();

  constructor(client: RemoteTournaments, code: string) {
    const { signal } = this.#following;
    const ask = async ({ after, wait }: EventQuery) => {
      if (after > 0) await pause(REST_MS, signal);
      const news = await client.boards(code, { round: this.round, seen: this.#versions(), wait, signal });
      const isNews = news.round !== this.round || news.boards.length > 0;
      return { ...news, version: after + Number(isNews) };
    };
    void follow(
      ask,
      0,
      {
        onUpdate: ({ round, boards }) => this.#show(round, boards),
        onConnection: (trouble) => {
          this.trouble = trouble;
          this.#tell();
        },
        onLost: (error) => {
          this.lost = error;
          this.#tell();
        },
      },
      signal,
    );
  }

  /** The milliseconds left on a board's clock, by the server's time; null if none is running. */
  timeLeft({ view }: LiveBoard): number | null {
    return this.#countdown.timeLeft(view);
  }

  /** Tells a listener of each change, until the returned function is called. */
  subscribe(listener: { onChange(): void }): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#listeners.clear();
    this.#following.abort();
  }

  /** A game that both its players have deleted leaves a gap. */
  #versions(): number[] {
    const versions = new Map(this.boards.map(({ board, version }) => [board, version]));
    return Array.from({ length: this.boards.at(-1)?.board ?? 0 }, (_, index) => versions.get(index + 1) ?? 0);
  }

  #show(round: number, changed: readonly LiveBoard[]): void {
    const boards = [...(round === this.round ? this.boards : []), ...changed];
    for (const board of changed) this.#countdown.hear(board);
    this.round = round;
    this.boards = [...new Map(boards.map((each) => [each.board, each])).values()].sort(
      (a, b) => a.board - b.board,
    );
    this.#tell();
  }

  #tell(): void {
    for (const listener of [...this.#listeners]) listener.onChange();
  }
}
