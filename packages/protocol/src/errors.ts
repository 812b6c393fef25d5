import { didYouMean, quote, type Result } from "@gridplay/core";
import type { Game, Pattern } from "./host.ts";
import type { ErrorCode } from "./problems.ts";

/** A request that a host turned down, changing nothing. The message says what to do instead. */
export class HostError extends Error {
  override readonly name = "HostError";
  readonly code: ErrorCode;
  /** The present game, with `stale-version`. */
  readonly game: Game | undefined;
  /** The seconds for which a server has asked to be left alone. */
  readonly retryAfter: number | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    details: { game?: Game; cause?: unknown; retryAfter?: number } = {},
  ) {
    super(message, { cause: details.cause });
    this.code = code;
    this.game = details.game;
    this.retryAfter = details.retryAfter;
  }
}

/** The value of a result; a refusal is thrown as a {@link HostError}. */
export function unwrapOrRefuse<T>(result: Result<T>): T {
  if (!result.ok) throw new HostError(result.code, result.message);
  return result.value;
}

/** Whether what was thrown is a {@link HostError} with one of these codes. */
export function hasCode(error: unknown, ...codes: ErrorCode[]): error is HostError {
  return error instanceof HostError && codes.includes(error.code);
}

/** Whether the host was only away or busy, so that the same call can succeed later. */
export function isTemporary(error: unknown): error is HostError {
  return hasCode(error, "unavailable", "rate-limited");
}

/** What was thrown, in words. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The one answer for a game that does not exist and for one that is someone else's. */
export function noSuchGame(): HostError {
  return new HostError("no-such-game", "You have no game with that id. List your games to see their ids.");
}

/** The answer for a name that none of these patterns has. */
export function noSuchPattern(name: string, patterns: readonly Pattern[]): HostError {
  const names = patterns.map((kept) => kept.name);
  const otherwise = names.length === 0 ? " You have saved none yet." : " List them to see their names.";
  const advice = didYouMean(name, names) || otherwise;
  return new HostError("no-such-pattern", `You have no pattern named ${quote(name)}.${advice}`);
}

/** The refusal of a move that was chosen at an earlier version than the game's. */
export function staleVersion(version: number, game: Game): HostError {
  const message = `The game has moved on from version ${version} to ${game.version}. Look again, then move.`;
  return new HostError("stale-version", message, { game });
}
