import type { LocalHost, Referee } from "@gridplay/host";
import type {
  AnswerOf,
  MediaType,
  Player,
  RequestOf,
  ROUTES,
  RouteEntry,
  RouteName,
  Spectator,
} from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";
import type { Request } from "express";
import type { Limits } from "../limits.ts";
import type { ReadOverview } from "../overview.ts";
import type { Players } from "../players.ts";
import type { EventStream, Sender } from "../send.ts";

/** What every handler is given, besides the checked parameters, `query` and `body` of its route. */
export interface Call {
  /** One with an empty id, who owns nothing, where no token was needed. */
  readonly player: Player;
  readonly host: LocalHost;
  readonly spectator: Spectator;
  readonly tournaments: Tournaments;
  readonly readOverview: ReadOverview;
  readonly players: Players;
  readonly referee: Pick<Referee, "lists" | "computerFor" | "now">;
  readonly limits: Limits;
  readonly request: Request;
  /** Undefined for JSON. */
  readonly format: MediaType | undefined;
  /** Aborts when the client leaves or the server stops. */
  readonly signal: AbortSignal;
  /** The address for the caller's links, if there is a better one than that which the caller uses. */
  linkAddress(): string | undefined;
  /** Counts long work against the limits on waits. It must end soon after the signal aborts. */
  hold<T>(work: () => Promise<T>): Promise<T>;
  /** The same, with a stream as the answer. */
  stream(work: (stream: EventStream) => Promise<void>): Promise<undefined>;
}

/** An answer that is not JSON. A string is sent as plain text, and undefined stands for a stream that has been sent. */
type OtherAnswer = string | Sender | undefined;

type Handler<Entry extends RouteEntry> = (
  call: Call & RequestOf<Entry>,
) => Promise<AnswerOf<Entry> | (Entry extends { readonly formats: object } ? OtherAnswer : never)>;

/** A handler for each route, typed from the route's entry. */
export type Handlers = { readonly [Name in RouteName]: Handler<(typeof ROUTES)[Name]> };
