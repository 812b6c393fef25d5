import { setTimeout as pause } from "node:timers/promises";
import { LocalHost, LocalSpectator, type Referee } from "@gridplay/host";
import { check, type MediaType, type Player, type Route } from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";
import express, { type Request, type RequestHandler, type Response } from "express";
import type { Logger } from "pino";
import * as z from "zod/mini";
import { signalOf } from "./connections.ts";
import type { Call, Handlers } from "./handlers/call.ts";
import { FRIEND_HANDLERS } from "./handlers/friends.ts";
import { GAME_HANDLERS } from "./handlers/games.ts";
import { PLAYER_DATA_HANDLERS } from "./handlers/player-data.ts";
import { TOURNAMENT_HANDLERS } from "./handlers/tournaments.ts";
import type { Hold, Limits, QuotaFor } from "./limits.ts";
import type { ReadOverview } from "./overview.ts";
import { newPlayer, type Players } from "./players.ts";
import { HttpError, problemOf } from "./problems.ts";
import { openStream, send, sendLongJson } from "./send.ts";

/** The compiler stops here until every route has a handler. */
const HANDLERS: Handlers = {
  ...GAME_HANDLERS,
  ...FRIEND_HANDLERS,
  ...TOURNAMENT_HANDLERS,
  ...PLAYER_DATA_HANDLERS,
};

const MAX_BODY_BYTES = 64 * 1024;
const MAX_FILE_BYTES = 50_000_000;
/** A backup takes several times its size in memory while it is being checked, or made. */
const FILES_AT_ONCE = 2;
/** Most backups are small, so a class that restores together need only wait a moment. */
const TURN = { tries: 60, pauseMs: 50 };

/** The query or the body of a route that takes none. */
const NOTHING = z.strictObject({});

/** Stands in where a route needs no token. No player has an empty id, so it owns nothing. */
const NOBODY: Player = { id: "" };

/** What all of a server's requests share. */
export interface Services {
  readonly referee: Referee;
  readonly players: Players;
  readonly tournaments: Tournaments;
  readonly readOverview: ReadOverview;
  /** The address for a caller's links, if there is a better one than that which the caller uses. */
  readonly linkAddress: (request: Request) => string | undefined;
  readonly quotaFor: QuotaFor;
  readonly hold: Hold;
  readonly limits: Limits;
  readonly log: Logger;
}

/** What Express runs for a route: it reads the body, and then calls the route's handler. */
export function dispatch(route: Route, services: Services): RequestHandler[] {
  const handle = HANDLERS[route.name] as (call: Call & Record<"query" | "body", unknown>) => Promise<unknown>;
  const { referee, players, tournaments, quotaFor, limits, log } = services;

  const serve = async (request: Request, response: Response): Promise<void> => {
    const { authorization } = request.headers;
    const isNew = route.access === "player-or-new" && authorization === undefined;
    const isAnonymous =
      route.access === "anyone" || (route.access !== "player" && authorization === undefined);
    const caller = isAnonymous ? NOBODY : await players.identify(authorization);
    const query = check(route.query ?? NOTHING, request.query, "The query");
    const body = route.takesFile ? request.body : check(route.body ?? NOTHING, request.body, "The body");
    const player = isNew ? newPlayer(undefined) : caller;
    const signal = signalOf(request.socket);
    const value = await handle({
      player,
      host: new LocalHost(referee, player, signal, quotaFor(player, request)),
      spectator: new LocalSpectator(referee, signal),
      tournaments,
      readOverview: services.readOverview,
      players,
      referee,
      limits,
      request,
      query,
      body,
      format: formatFor(request, route),
      signal,
      linkAddress: () => services.linkAddress(request),
      hold: (work) => services.hold(player, request, work),
      stream: (work) =>
        services.hold(player, request, async () => {
          const stream = openStream(response, limits.stalledSeconds);
          await work(stream).catch((error) => stream.send({ event: "problem", data: problemOf(error, log) }));
          return undefined;
        }),
      ...request.params,
    });
    // A new player is saved last, so that a refused request leaves none behind.
    const result = isNew ? Object.assign({ token: await players.add(player) }, value) : value;
    await answer(response, route, result, limits);
  };

  return [
    ...readBody(route, players),
    (request, response) => (response.locals.answering = serve(request, response)),
  ];
}

/** Reads a route's body as JSON, whatever the content type says: a bare `curl -d` calls its JSON a form. A file stays bytes. */
function readBody({ example = {}, takesFile, givesFile }: Route, players: Players): RequestHandler[] {
  const unlessClosed: RequestHandler = (_request, response, next) => (response.closed ? undefined : next());
  if (takesFile)
    return [admitFile(players), express.raw({ type: () => true, limit: MAX_FILE_BYTES }), unlessClosed];
  const advice = `Send an object with its names in double quotes, such as ${JSON.stringify(example)}.`;
  const parse: RequestHandler = (request, _response, next) => {
    try {
      request.body = request.body ? JSON.parse(request.body) : {};
    } catch {
      throw new HttpError("malformed", `The body is not valid JSON. ${advice}`);
    }
    next();
  };
  // Not `express.json`, which refuses every charset whose name does not start with "utf-".
  const read = express.text({ type: () => true, limit: MAX_BODY_BYTES });
  return givesFile ? [admitFile(players), read, parse] : [read, parse];
}

/** Nothing of a file is read or made until its player is known, and there is room for it. */
function admitFile(players: Players): RequestHandler {
  let open = 0;
  return async (request, response, next) => {
    await players.identify(request.headers.authorization);
    for (let tries = 0; open >= FILES_AT_ONCE && tries < TURN.tries; tries++) await pause(TURN.pauseMs);
    if (response.closed) return;
    if (open >= FILES_AT_ONCE)
      throw new HttpError("unavailable", "The server is busy with other backups. Try again in a moment.");
    open++;
    // The work goes on when its client hangs up.
    response.once("close", () => Promise.allSettled([response.locals.answering]).then(() => open--));
    next();
  };
}

function formatFor(request: Request, { formats }: Route): MediaType | undefined {
  if (formats === undefined || request.method === "HEAD") return undefined;
  const offered = Object.keys(formats) as MediaType[];
  const accepted = request.accepts(["application/json", ...offered]);
  return offered.find((format) => format === accepted);
}

async function answer(response: Response, { status }: Route, value: unknown, limits: Limits): Promise<void> {
  if (response.headersSent) response.end();
  else if (value === undefined) response.status(status).end();
  else if (typeof value === "string") send(response, status, "text/plain; charset=utf-8", value);
  else if (typeof value === "function") await value(response);
  else await sendLongJson(response, status, value as object, limits.stalledSeconds);
}
