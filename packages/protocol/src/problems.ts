import { doc, type Infer, namedObject } from "@gridplay/core";
import * as z from "zod/mini";
import { gameSchema } from "./host.ts";

/** Every code with which a request is turned down, with its HTTP status and its title. */
export const CODES = {
  malformed: [400, "The request is not in the shape that the route takes"],
  "bad-command": [400, "The line is not a command"],
  "bad-settings": [400, "The settings do not make a game"],
  "bad-name": [400, "The name is empty or too long"],
  unauthorized: [401, "The token is missing or unknown"],
  "not-organiser": [403, "Only the tournament's organiser can do that"],
  removed: [403, "The organiser has removed you from the tournament"],
  "other-origin": [403, "A page on another origin may not change anything"],
  "unknown-host": [403, "The server does not answer to that name"],
  "no-such-route": [404, "Nothing is at this path"],
  "no-such-game": [404, "The game does not exist, or is not yours"],
  "no-such-pattern": [404, "You have no pattern of that name"],
  "no-such-invite": [404, "The code is wrong, or has been used"],
  "no-such-tournament": [404, "The server has no tournament with that code"],
  "no-such-player": [404, "The tournament has no such player"],
  "wrong-method": [405, "The path does not take this method"],
  "too-slow": [408, "The request took too long to arrive"],
  "stale-version": [409, "The game has moved on from that version"],
  "wrong-game": [409, "That belongs to the other game"],
  "wrong-phase": [409, "The game's phase does not allow that"],
  "not-your-turn": [409, "It is the other player's turn"],
  "bad-cell": [409, "The cell is not on the map"],
  "already-shot": [409, "The cell has been shot already"],
  "bad-salvo": [409, "The turn has another number of shots"],
  "unknown-ship": [409, "The fleet has no such ship"],
  "no-ship-left": [409, "Every ship of that type is placed"],
  "bad-tag": [409, "The tags are not valid"],
  "off-map": [409, "The ship would run off the map"],
  "on-land": [409, "The ship would lie on land"],
  overlap: [409, "The ship would lie on another"],
  touching: [409, "The ship would touch another, where the rules forbid it"],
  "no-ship-there": [409, "No ship lies on that cell"],
  "fleet-incomplete": [409, "Ships are still to be placed"],
  "no-room": [409, "The remaining ships do not fit"],
  "pattern-misfit": [409, "The pattern does not fit this game"],
  "pattern-exists": [409, "You have a pattern of that name already"],
  "limit-reached": [409, "A limit on what is stored has been reached"],
  "bad-letter": [409, "That is not a letter of the game"],
  "not-on-rack": [409, "The letter is not on your rack"],
  "bad-square": [409, "The square is not on the board"],
  "square-taken": [409, "The square is filled"],
  "bad-turn": [409, "The turn has only one letter left"],
  "no-undo": [409, "There is no letter that you can take back"],
  "missing-word-list": [409, "There is no copy of that word list here"],
  "no-hints": [409, "This game has no hints, or no coach"],
  "rematch-pending": [409, "You have asked for a rematch already"],
  "rematch-started": [409, "The rematch has begun"],
  "own-invite": [409, "You have a seat in that game already"],
  "name-taken": [409, "Another player of the tournament has that name"],
  "damaged-game": [409, "The saved game cannot be read"],
  "newer-format": [409, "The game was saved by a newer Gridplay"],
  "too-large": [413, "The body is over 64 KB, or a backup over 50 MB"],
  "rate-limited": [429, "Too many requests, new players or open waits"],
  "headers-too-large": [431, "The path and headers are over 16 KB"],
  internal: [500, "The server has a fault"],
  unavailable: [503, "The server cannot save or take on more just now"],
} as const satisfies Record<string, readonly [status: number, title: string]>;

/** The `code` of a problem document. */
export type ProblemCode = keyof typeof CODES;

/** What only HTTP can get wrong. */
const HTTP_CODES = [
  "other-origin",
  "unknown-host",
  "no-such-route",
  "wrong-method",
  "too-slow",
  "too-large",
  "headers-too-large",
  "internal",
] as const;

/** The code of a `HostError`: one of the rules' own, or of the host's. */
export type ErrorCode = Exclude<ProblemCode, (typeof HTTP_CODES)[number]>;

/** Every {@link ErrorCode}. */
export const ERROR_CODES = Object.keys(CODES).filter(
  (code): code is ErrorCode => !HTTP_CODES.some((other) => other === code),
);

export const problemSchema = namedObject("Problem", "Why a request was refused, with no effect (RFC 9457).", {
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: doc(z.enum(Object.keys(CODES)), "Stable: programs can rely on it."),
  detail: doc(z.string(), "What to send instead."),
  game: doc(z.optional(gameSchema), "The present game, with `stale-version`."),
});
export interface Problem extends Infer<typeof problemSchema> {}

/** What `/healthz` answers. */
export const healthSchema = z.object({
  name: z.literal("gridplay"),
  status: z.enum(["ok", "unavailable"]),
  detail: z.optional(z.string()),
});
