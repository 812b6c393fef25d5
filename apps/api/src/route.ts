import type { LocalHost, Referee } from "@gridplay/host";
import type { Player, Spectator } from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";
import type { Request } from "express";
import type * as z from "zod/mini";
import type { ProblemCode } from "./codes.ts";
import type { Players } from "./players.ts";
import type { EventStream } from "./stream.ts";

/** What a route can answer in besides JSON. */
export type MediaType = "text/plain" | "text/event-stream";

/**
 * Needs no token; needs one; makes a player when none is sent, and adds its `token` to the answer; or tells more to
 * a caller who sends one.
 */
export type Access = "anyone" | "player" | "player-or-new" | "player-or-anyone";

type PathParameter<Path> = Path extends `${string}:${infer Rest}`
  ? Readonly<Record<Rest extends `${infer Name}/${string}` ? Name : Rest, string>> & PathParameter<Rest>
  : unknown;

/** What a route's handler is given. Its query and body have been checked. */
export interface Call<Query = unknown, Body = unknown> {
  /** One with an empty id, who owns nothing, where no token was needed. */
  readonly player: Player;
  readonly host: LocalHost;
  readonly spectator: Spectator;
  readonly tournaments: Tournaments;
  /** The address for the caller's links, if there is a better one than that which the caller uses. */
  outwardAddress(): string | undefined;
  readonly players: Players;
  readonly dictionary: Referee["dictionary"];
  readonly now: Referee["now"];
  readonly request: Request;
  readonly query: Query;
  readonly body: Body;
  /** Undefined for JSON. */
  readonly format: MediaType | undefined;
  readonly timing: { readonly heartbeatSeconds: number; readonly lingerSeconds: number };
  /** Aborts when the client leaves or the server stops. */
  readonly signal: AbortSignal;
  /** Counts long work against the limits on waits. It must end soon after the signal aborts. */
  hold<T>(work: () => Promise<T>): Promise<T>;
  /** The same, with a stream as the answer. */
  stream(work: (stream: EventStream) => Promise<void>): Promise<undefined>;
}

/** One route: what Express serves and what the OpenAPI document says both come from it. */
export interface Route<Path extends string = string, Query = unknown, Body = unknown> {
  readonly name: string;
  readonly method: "get" | "post" | "put" | "delete";
  /** Below the API's prefix. */
  readonly path: Path;
  readonly summary: string;
  readonly description: string;
  readonly access: Access;
  readonly query?: z.ZodMiniType<Query>;
  readonly body?: z.ZodMiniType<Body>;
  /** Whether the body is a file. It may then be large, and its bytes are for the handler to read. */
  readonly takesFile?: boolean;
  /** Whether the answer is a file, of which only a few are made at once. */
  readonly givesFile?: boolean;
  readonly example?: NoInfer<Body>;
  readonly status: 200 | 201 | 204;
  readonly answer?: z.ZodMiniType;
  /** What the answer is in each format that `Accept` can ask for. */
  readonly formats?: Readonly<Partial<Record<MediaType | "text/csv", string>>>;
  /** The codes that it can answer with, besides those that any route can. */
  readonly refusals: readonly ProblemCode[];
  /** A string is sent as plain text, and a `PublicText` or a `Download` as it is. */
  handle(call: Call<Query, Body> & PathParameter<Path>): Promise<unknown>;
}

/** Routes that belong together. */
export interface RouteGroup {
  readonly title: string;
  readonly routes: readonly Route[];
}

/** Types a route's handler from its path and its schemas. */
export function route<Path extends string, Query, Body>(definition: Route<Path, Query, Body>): Route {
  return definition as Route;
}

/** What any route with a game's id can answer. */
export const GAME_REFUSALS = ["no-such-game", "damaged-game", "newer-format"] as const;
