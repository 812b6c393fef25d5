import { promisify } from "node:util";
import { LocalHost, LocalSpectator } from "@gridplay/host";
import { check, HostError, type MediaType, type Player, type Route } from "@gridplay/protocol";
import express, { type Request, type RequestHandler, type Response } from "express";
import * as z from "zod/mini";
import { signalOf } from "./connections.ts";
import type { Call, Handlers, Services } from "./handlers/call.ts";
import { FRIEND_HANDLERS } from "./handlers/friends.ts";
import { GAME_HANDLERS } from "./handlers/games.ts";
import { PLAYER_DATA_HANDLERS } from "./handlers/player-data.ts";
import { TOURNAMENT_HANDLERS } from "./handlers/tournaments.ts";
import { newPlayer } from "./players.ts";
import { send, sendLongJson } from "./send.ts";

/** The compiler stops here until every route has a handler. */
const HANDLERS: Handlers = {
  ...GAME_HANDLERS,
  ...FRIEND_HANDLERS,
  ...TOURNAMENT_HANDLERS,
  ...PLAYER_DATA_HANDLERS,
};

/** What takes long, and so counts as a wait does. */
const LONG_ROUTES: readonly Route["name"][] = ["getReview", "watchReview", "getBackup"];

/** The query or the body of a route that takes none. */
const NOTHING = z.strictObject({});

/** Stands in where a route needs no token. No player has an empty id, so it owns nothing. */
const NOBODY: Player = { id: "" };

// Any content type will do, since a bare `curl -d` calls its JSON a form. `express.json` would refuse some charsets.
const readText = promisify(express.text({ type: () => true, limit: 64 * 1024 }));
const readBytes = promisify(express.raw({ type: () => true, limit: 50_000_000 }));

function parseJson(text: string | undefined, { example = {} }: Route): unknown {
  try {
    return text ? JSON.parse(text) : {};
  } catch {
    const advice = `Send an object with its names in double quotes, such as ${JSON.stringify(example)}.`;
    throw new HostError("malformed", `The body is not valid JSON. ${advice}`);
  }
}

function formatFor(request: Request, { formats }: Route): MediaType | undefined {
  if (formats === undefined || request.method === "HEAD") return undefined;
  const offered = Object.keys(formats) as MediaType[];
  const accepted = request.accepts(["application/json", ...offered]);
  return offered.find((format) => format === accepted);
}

async function answer(response: Response, { status }: Route, value: unknown): Promise<void> {
  if (response.headersSent) response.end();
  else if (value === undefined) response.status(status).end();
  else if (typeof value === "string") send(response, status, "text/plain; charset=utf-8", value);
  else if (typeof value === "function") await value(response.req, response);
  else await sendLongJson(response, status, value as object);
}

/** What Express runs for a route: it checks the caller, the query and the body, and sends what the handler gives. */
export function dispatch(route: Route, server: Services): RequestHandler {
  const handle = HANDLERS[route.name] as (call: Call & Record<"query" | "body", unknown>) => Promise<unknown>;
  const { referee, players, limiter } = server;

  async function serve(request: Request, response: Response): Promise<void> {
    const { authorization } = request.headers;
    const isNew = route.access === "player-or-new" && authorization === undefined;
    const isAnonymous =
      route.access === "anyone" || (route.access !== "player" && authorization === undefined);
    if (isNew || route.name === "createPlayer") limiter.countNewPlayer(request, response);
    await (route.takesFile ? readBytes : readText)(request, response);
    const caller = isAnonymous ? NOBODY : await players.identify(authorization);
    const player = isNew ? newPlayer(undefined) : caller;
    const query = check(route.query ?? NOTHING, request.query, "The query") as { readonly wait?: number };
    const body = route.takesFile
      ? request.body
      : check(route.body ?? NOTHING, parseJson(request.body, route), "The body");
    const signal = signalOf(request.socket);
    const call = {
      server,
      player,
      host: new LocalHost(referee, player, signal, limiter.quotaFor(player, request)),
      spectator: new LocalSpectator(referee, signal),
      request,
      response,
      query,
      body,
      format: formatFor(request, route),
      signal,
      ...request.params,
    };
    const isHeld = query.wait || call.format === "text/event-stream" || LONG_ROUTES.includes(route.name);
    const value = await (isHeld ? limiter.hold(player, request, () => handle(call)) : handle(call));
    // A new player is saved last, so that a refused request leaves none behind.
    await answer(response, route, isNew ? Object.assign({ token: await players.add(player) }, value) : value);
  }

  if (!route.takesFile && !route.givesFile) return serve;
  // Nothing of a file is read or made until its player is known, and there is room for it.
  return async (request, response) => {
    await players.identify(request.headers.authorization);
    await limiter.withBackup(async () => (response.closed ? undefined : serve(request, response)));
  };
}
