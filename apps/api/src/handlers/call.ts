import type { LocalHost, LocalSpectator, Referee, ServerStore } from "@gridplay/host";
import type { AnswerOf, MediaType, Player, RequestOf, ROUTES, RouteEntry } from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";
import type { Request, Response } from "express";
import type { Logger } from "pino";
import type { Limiter, Limits } from "../limits.ts";
import type { Players } from "../players.ts";
import type { Sender } from "../send.ts";

/** What all of a server's requests share. */
export interface Services {
  readonly referee: Referee;
  readonly store: ServerStore;
  readonly players: Players;
  readonly tournaments: Tournaments;
  /** The tournaments in each player's last overview, so that a wait need not list them before it looks. */
  readonly overviewCodes: Map<string, readonly string[]>;
  readonly limits: Limits;
  readonly limiter: Limiter;
  readonly log: Logger;
  /** The address for a caller's links, if there is a better one than that which the caller uses. */
  linkAddress(request: Request): string | undefined;
}

/** What every handler is given, besides the checked parameters, `query` and `body` of its route. */
export interface Call {
  readonly server: Services;
  /** One with an empty id, who owns nothing, where no token was needed. */
  readonly player: Player;
  readonly host: LocalHost;
  readonly spectator: LocalSpectator;
  readonly request: Request;
  readonly response: Response;
  /** Undefined for JSON. */
  readonly format: MediaType | undefined;
  /** Aborts when the client leaves or the server stops. Whatever waits must end soon after. */
  readonly signal: AbortSignal;
}

/** An answer that is not JSON. A string is sent as plain text, and undefined stands for a stream that has been sent. */
type OtherAnswer = string | Sender | undefined;

type Handler<Entry extends RouteEntry> = (
  call: Call & RequestOf<Entry>,
) => Promise<AnswerOf<Entry> | (Entry extends { readonly formats: object } ? OtherAnswer : never)>;

/** A handler for each route, typed from the route's entry. */
export type Handlers = { readonly [Name in keyof typeof ROUTES]: Handler<(typeof ROUTES)[Name]> };
