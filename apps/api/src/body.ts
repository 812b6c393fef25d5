import { setTimeout as pause } from "node:timers/promises";
import type { Route } from "@gridplay/protocol";
import express, { type RequestHandler } from "express";
import type { Players } from "./players.ts";
import { HttpError } from "./problems.ts";

const MAX_BODY_BYTES = 64 * 1024;
const MAX_FILE_BYTES = 50_000_000;
/** A backup takes several times its size in memory while it is being checked, or made. */
const FILES_AT_ONCE = 2;

/** Most backups are small, so a class that restores together need only wait a moment. */
const TURN = { tries: 60, pauseMs: 50 };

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

const unlessClosed: RequestHandler = (_request, response, next) => (response.closed ? undefined : next());

/** Reads a route's body as JSON, whatever the content type says: a bare `curl -d` calls its JSON a form. A file stays bytes. */
export function readBody({ example = {}, takesFile, givesFile }: Route, players: Players): RequestHandler[] {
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
