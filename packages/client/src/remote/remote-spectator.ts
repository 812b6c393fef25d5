import type { Seat } from "@gridplay/core";
import type {
  EventQuery,
  GameRecord,
  GameReview,
  ReviewProgress,
  Spectator,
  WatchedGame,
  WatchedUpdate,
} from "@gridplay/protocol";
import { fetchReview, longPoll } from "./calls.ts";
import { type Call, Connection } from "./connection.ts";

function callTo(...path: string[]): Call {
  return { method: "GET", path: ["watch", ...path], anonymous: true };
}

/** Watches games on a server. It needs no token. */
export class RemoteSpectator implements Spectator {
  readonly #connection: Connection;

  /** `server` is the address of its page. */
  constructor(server: string) {
    this.#connection = new Connection({ server });
  }

  watch(code: string): Promise<WatchedGame> {
    return this.#connection.send(callTo(code));
  }

  events(code: string, query: EventQuery): Promise<WatchedUpdate> {
    return longPoll((call) => this.#connection.send(call), callTo(code, "events"), query);
  }

  record(code: string, seat?: Seat): Promise<GameRecord> {
    return this.#connection.send({ ...callTo(code, "record"), query: { seat } });
  }

  review(code: string, seat?: Seat, onProgress?: ReviewProgress): Promise<GameReview> {
    return fetchReview(this.#connection, { ...callTo(code, "review"), query: { seat } }, onProgress);
  }
}
