import { LocalHost, LocalSpectator, type Referee } from "@gridplay/host";
import { check, type MediaType, type Player, type Route } from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";
import type { Request, RequestHandler, Response } from "express";
import type { Logger } from "pino";
import * as z from "zod/mini";
import type { Connections } from "./connections.ts";
import type { Call, Handlers } from "./handlers/call.ts";
import { FRIEND_HANDLERS } from "./handlers/friends.ts";
import { GAME_HANDLERS } from "./handlers/games.ts";
import { PLAYER_DATA_HANDLERS } from "./handlers/player-data.ts";
import { TOURNAMENT_HANDLERS } from "./handlers/tournaments.ts";
import type { Limits } from "./limits.ts";
import { newPlayer, type Players } from "./players.ts";
import { problemOf } from "./problems.ts";
import { PublicText } from "./public-text.ts";
import type { Quotas } from "./quota.ts";
import { limitedAddress, visitorAddress } from "./request-limit.ts";
import { Download, send, sendLongJson } from "./send.ts";
import { EventStream } from "./stream.ts";
import type { Waits } from "./waits.ts";

/** The compiler stops here until every route has a handler. */
const HANDLERS: Handlers = {
  ...GAME_HANDLERS,
  ...FRIEND_HANDLERS,
  ...TOURNAMENT_HANDLERS,
  ...PLAYER_DATA_HANDLERS,
};

/** The query or the body of a route that takes none. */
const NOTHING = z.strictObject({});

/** Stands in where a route needs no token. No player has an empty id, so it owns nothing. */
const NOBODY: Player = { id: "" };

/** What all of a server's requests share. */
export interface Services {
  readonly referee: Referee;
  readonly players: Players;
  readonly tournaments: Tournaments;
  /** The address for a caller's links, if there is a better one than that which the caller uses. */
  readonly linkAddress: (request: Request) => string | undefined;
  readonly connections: Connections;
  readonly quotas: Quotas;
  readonly waits: Waits;
  readonly limits: Limits;
  readonly log: Logger;
}

function formatFor(request: Request, { formats }: Route): MediaType | undefined {
  if (formats === undefined || request.method === "HEAD") return undefined;
  const offered = Object.keys(formats) as MediaType[];
  const accepted = request.accepts(["application/json", ...offered]);
  return offered.find((format) => format === accepted);
}

function longCalls(
  player: Player,
  response: Response,
  { waits, limits, log }: Services,
): Pick<Call, "hold" | "stream"> {
  const hold: Call["hold"] = (work) => waits.hold(player, limitedAddress(response.req, limits), work);
  return {
    hold,
    stream: (work) =>
      hold(async () => {
        const stream = new EventStream(response, limits.stalledSeconds);
        await work(stream).catch((error) => stream.send({ event: "problem", data: problemOf(error, log) }));
        return undefined;
      }),
  };
}

async function answer(response: Response, { status }: Route, value: unknown, limits: Limits): Promise<void> {
  if (response.headersSent) response.end();
  else if (value === undefined) response.status(status).end();
  else if (typeof value === "string") send(response, status, "text/plain; charset=utf-8", value);
  else if (value instanceof PublicText || value instanceof Download) await value.send(response);
  else await sendLongJson(response, status, value as object, limits.stalledSeconds);
}

/** Serves a route: finds the player, checks what was sent, and hands both to the route with a host. */
export function dispatch(route: Route, services: Services): RequestHandler {
  const { referee, players, tournaments, connections, limits } = services;
  const handle = HANDLERS[route.name] as (call: Call & Record<"query" | "body", unknown>) => Promise<unknown>;
  const serve = async (request: Request, response: Response): Promise<void> => {
    const { authorization } = request.headers;
    const isNew = route.access === "player-or-new" && authorization === undefined;
    const isAnonymous =
      route.access === "anyone" || (route.access !== "player" && authorization === undefined);
    const caller = isAnonymous ? NOBODY : await players.identify(authorization);
    const query = check(route.query ?? NOTHING, request.query, "The query");
    const body = route.takesFile ? request.body : check(route.body ?? NOTHING, request.body, "The body");
    const player = isNew ? newPlayer(undefined) : caller;
    const signal = connections.signalOf(request.socket);
    const visitor = visitorAddress(request, limits);
    const quota = visitor === undefined ? undefined : services.quotas.of(player.id, visitor);
    const value = await handle({
      player,
      host: new LocalHost(referee, player, signal, quota),
      spectator: new LocalSpectator(referee, signal),
      tournaments,
      linkAddress: () => services.linkAddress(request),
      players,
      referee,
      request,
      query,
      body,
      format: formatFor(request, route),
      limits,
      signal,
      ...longCalls(player, response, services),
      ...request.params,
    });
    // A new player is saved last, so that a refused request leaves none behind.
    const result = isNew ? Object.assign({ token: await players.add(player) }, value) : value;
    await answer(response, route, result, limits);
  };
  return (request, response) => (response.locals.answering = serve(request, response));
}
