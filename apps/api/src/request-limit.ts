import { counted } from "@gridplay/core";
import { RecentMap } from "@gridplay/host";
import { readWatchCode } from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";
import type { Request, RequestHandler, Response } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import { type Limits, VISITOR_REQUESTS_PER_MINUTE } from "./limits.ts";
import { isFromThisMachine } from "./origins.ts";
import { HttpError } from "./problems.ts";

/** A tournament's players are often all behind one address, so together they may send as much as a class would apart. */
const CLASS_SIZE = 30;
const MOST_ADDRESSES = 100_000;

/**
 * A token bucket for each address: it can use the whole limit at once, and gets it back evenly over the period.
 * A fixed window would shut a player out for up to a minute, while their clock runs.
 */
export class Allowance {
  readonly limit: number;
  readonly #perSecond: number;
  readonly #spent = new RecentMap<string, { readonly used: number; readonly at: number }>(MOST_ADDRESSES);

  constructor(limit: number, seconds: number) {
    this.limit = limit;
    this.#perSecond = limit / seconds;
  }

  /** Adds to what an address has used, unless that is more than it has. `seconds` is how soon it has one, or else all. */
  use(address: string, count = 1): { isRefused: boolean; remaining: number; seconds: number } {
    const now = performance.now() / 1000;
    const { used: before, at } = this.#spent.get(address) ?? { used: 0, at: now };
    const used = Math.max(0, before - (now - at) * this.#perSecond) + count;
    const isRefused = used > this.limit;
    if (!isRefused) this.#spent.set(address, { used, at: now });
    const seconds = Math.ceil((isRefused ? used - this.limit : used) / this.#perSecond);
    return { isRefused, remaining: Math.max(0, Math.floor(this.limit - used)), seconds };
  }
}

function tooMany(response: Response, rule: string, seconds: number): HttpError {
  response.set("Retry-After", String(seconds));
  return new HttpError("rate-limited", `One address can ${rule}. Wait ${counted(seconds, "second")}.`);
}

/** The address that a request counts against, or for IPv6 its network; undefined if the request is not limited. */
export function limitedAddress(request: Request, { requestsPerMinute }: Limits): string | undefined {
  const isFree = requestsPerMinute === undefined ? isFromThisMachine(request) : requestsPerMinute === 0;
  return isFree ? undefined : ipKeyGenerator(request.ip ?? "");
}

/** The same, but never for this machine's own scripts: they have no limit on players, or on what they store. */
export function visitorAddress(request: Request, limits: Limits): string | undefined {
  return isFromThisMachine(request) ? undefined : limitedAddress(request, limits);
}

/** Limits each address's requests. Following tournaments, and playing or watching their games, is counted apart. */
export function limitRequests(limits: Limits, { runner }: Tournaments): RequestHandler {
  const isForTournament = ({ method, path }: Request): boolean => {
    const [, resource, key = ""] = path.split("/");
    if (resource === "tournaments") return method === "GET";
    // Every screen asks for the meaning of every word that is scored, and does not say in which game.
    if (resource === "words") return key !== "" && runner.isBusy;
    if (resource === "watch") return runner.isFollowing(readWatchCode(key) ?? "");
    return resource === "games" && runner.isFollowing(key);
  };
  const perMinute = limits.requestsPerMinute ?? VISITOR_REQUESTS_PER_MINUTE;
  const [usual, forTournaments] = [new Allowance(perMinute, 60), new Allowance(perMinute * CLASS_SIZE, 60)];
  return (request, response, next) => {
    const address = limitedAddress(request, limits);
    if (address === undefined) return next();
    const allowance = isForTournament(request) ? forTournaments : usual;
    const { limit } = allowance;
    const { isRefused, remaining, seconds } = allowance.use(address);
    response.set({
      RateLimit: `limit=${limit}, remaining=${remaining}, reset=${seconds}`,
      "RateLimit-Policy": `${limit};w=60`,
    });
    if (isRefused) throw tooMany(response, `send ${limit} requests a minute`, seconds);
    next();
  };
}

/** Limits the players that a visitor makes, since each has a quota of its own. It goes before any route that makes one. */
export function limitNewPlayers(limits: Limits): RequestHandler {
  const allowance = new Allowance(limits.newPlayersPerHour, 3600);
  return (request, response, next) => {
    const address = visitorAddress(request, limits);
    if (address === undefined) return next();
    const { isRefused, seconds } = allowance.use(address);
    if (isRefused)
      throw tooMany(
        response,
        `make ${allowance.limit} new players an hour; a token can be used again`,
        seconds,
      );
    // A refused request has made none.
    response.once("finish", () => response.statusCode >= 400 && allowance.use(address, -1));
    next();
  };
}
