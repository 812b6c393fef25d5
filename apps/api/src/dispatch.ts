import { check, LocalHost, type Player, type Referee } from "@gridplay/host";
import type { Request, RequestHandler, Response } from "express";
import type { Logger } from "pino";
import type { Limits } from "./limits.ts";
import type { Players } from "./players.ts";
import { problemOf } from "./problems.ts";
import type { Call, Format, Route } from "./route.ts";
import { nothing } from "./schemas.ts";
import { send, sendJson } from "./send.ts";
import { EventStream } from "./stream.ts";
import type { Waits } from "./waits.ts";

/** Stands in where a route needs no token. No player has an empty id, so it owns nothing. */
const NOBODY: Player = { id: "" };

/** What all of a server's requests share. */
export interface Services {
  readonly referee: Referee;
  readonly players: Players;
  readonly waits: Waits;
  readonly limits: Limits;
  readonly log: Logger;
}

function formatFor(request: Request, { formats }: Route): Format | undefined {
  if (formats === undefined || request.method === "HEAD") return undefined;
  const offered = Object.keys(formats) as Format[];
  const accepted = request.accepts(["application/json", ...offered]);
  return offered.find((format) => format === accepted);
}

function longCalls(
  player: Player,
  response: Response,
  { waits, limits, log }: Services,
): Pick<Call, "hold" | "stream"> {
  return {
    hold: (work) => waits.hold(player, response, work),
    stream: (work) =>
      waits.hold(player, response, async (signal) => {
        const stream = new EventStream(response, limits.stalledSeconds);
        await work(stream, signal).catch((error) =>
          stream.send({ event: "problem", data: problemOf(error, log) }),
        );
        return undefined;
      }),
  };
}

function answer(response: Response, { status }: Route, value: unknown): void {
  if (response.headersSent) response.end();
  else if (value === undefined) response.status(status).end();
  else if (typeof value === "string") send(response, status, "text/plain; charset=utf-8", value);
  else sendJson(response, status, value);
}

/** Serves a route: finds the player, checks what was sent, and hands both to the route with a host. */
export function dispatch(route: Route, services: Services): RequestHandler {
  const { referee, players, limits } = services;
  return async (request, response) => {
    const { authorization } = request.headers;
    const needsPlayer = route.access === "player-or-new" && authorization === undefined;
    const caller = route.access === "anyone" || needsPlayer ? NOBODY : await players.identify(authorization);
    const query = check(route.query ?? nothing, request.query, "The query");
    const body = check(route.body ?? nothing, request.body === undefined ? {} : request.body, "The body");
    const newcomer = needsPlayer ? await players.add(undefined) : undefined;
    const player = newcomer?.player ?? caller;
    const value = await route.handle({
      host: new LocalHost(referee, player),
      players,
      request,
      query,
      body,
      format: formatFor(request, route),
      timing: limits,
      ...longCalls(player, response, services),
      ...request.params,
    });
    answer(response, route, newcomer ? Object.assign({ token: newcomer.token }, value) : value);
  };
}
