import { doc, type Infer } from "@gridplay/core";
import * as z from "zod/mini";
import type { ErrorCode } from "../problems.ts";

/** The `timeoutSeconds` of a route that thinks hard, or carries a lot. */
export const LONG_CALL_SECONDS = 300;

const MAKES_A_PLAYER = " Without a token it makes a player too, and returns the `token`.";

/** What a route can answer in besides JSON. */
export type MediaType = "text/plain" | "text/csv" | "text/event-stream";

/** Who may call a route. Without a token, `player-or-new` makes a player, and `player-or-anyone` tells less. */
export type Access = "anyone" | "player" | "player-or-new" | "player-or-anyone";

/** What a route has besides its method, its path and its summary. */
interface RouteDetails {
  readonly description: string;
  /** `player` if left out. */
  readonly access?: Access;
  readonly query?: z.ZodMiniType;
  readonly body?: z.ZodMiniType;
  /** A body to show in the reference, and to whoever sends one that is not JSON. */
  readonly example?: object;
  /** Whether the body is a file. It may then be large, and its bytes are for the handler to read. */
  readonly takesFile?: true;
  /** Whether the answer is a file, of which only a few are made at once. */
  readonly givesFile?: true;
  /** If left out it is 200, or 204 where there is nothing to answer. */
  readonly status?: 201;
  /** The answer in JSON, if it has one. */
  readonly answer?: z.ZodMiniType;
  /** What the answer is in each format that `Accept` can ask for. */
  readonly formats?: Readonly<Partial<Record<MediaType, string>>>;
  /** The codes that it can answer with, besides those that any route can. */
  readonly refusals?: readonly ErrorCode[];
  /** How long a client waits for the answer, if not for the usual time. */
  readonly timeoutSeconds?: number;
}

/** What every route has. */
interface RouteHead {
  readonly method: "get" | "post" | "put" | "patch" | "delete";
  /** Below the API's prefix. Each `:name` in it is a parameter. */
  readonly path: string;
  readonly summary: string;
  readonly access: Access;
  readonly status: 200 | 201 | 204;
  readonly refusals: readonly ErrorCode[];
}

/** All that is said of a route. The server's dispatch, the client's call and the OpenAPI document come from it. */
export type RouteEntry = RouteHead & Omit<RouteDetails, keyof RouteHead>;

/** A route's entry, with its defaults filled in. The compiler refuses a detail that routes do not have. */
export function route<Path extends string, Details extends RouteDetails>(
  method: RouteHead["method"],
  path: Path,
  summary: string,
  details: Details & Record<Exclude<keyof Details, keyof RouteDetails>, never>,
): RouteHead & Details & { readonly path: Path } {
  const status = details.answer || details.formats ? 200 : 204;
  const description = details.description + (details.access === "player-or-new" ? MAKES_A_PLAYER : "");
  return { method, path, summary, access: "player", status, refusals: [], ...details, description };
}

type ParametersIn<Path> = Path extends `${string}:${infer Rest}`
  ? Readonly<Record<Rest extends `${infer Name}/${string}` ? Name : Rest, string>> & ParametersIn<Rest>
  : unknown;

/** What a request to a route carries: each parameter of its path by name, and its `query` and `body` if it has them. */
export type RequestOf<Entry extends RouteEntry> = ParametersIn<Entry["path"]> & {
  readonly [Part in keyof Entry & ("query" | "body")]: Infer<NonNullable<Entry[Part]>>;
};

/** What a route answers: its JSON, or else the text of its one format, or else nothing. */
export type AnswerOf<Entry extends RouteEntry> = Entry extends { answer: infer Schema extends z.ZodMiniType }
  ? Infer<Schema>
  : Entry extends { formats: object }
    ? string
    : // biome-ignore lint/suspicious/noConfusingVoidType: it is what a promise of nothing holds
      void;

/** The field that a route of the access `player-or-new` adds to its answer. */
export const newToken = doc(z.optional(z.string()), "Only when the request had none: the new player's.");

/** A number in a query, where it comes as text. */
export function numberParameter(least: number, most: number): z.ZodMiniNumber {
  return z.coerce.number().check(z.gte(least), z.lte(most));
}

/** A whole number from 0 up in a query, such as a version. */
export const countParameter = numberParameter(0, Number.MAX_SAFE_INTEGER).check(z.int());
