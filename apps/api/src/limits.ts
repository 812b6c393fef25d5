import { counted } from "@gridplay/core";
import { type Quota, RecentMap, ROOM_TO_PLAY, type ServerStore } from "@gridplay/host";
import { HostError, type Player, readCode, withStoreErrors } from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";
import type { Request, RequestHandler, Response } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import { isFromThisMachine } from "./origins.ts";
import { HttpError } from "./problems.ts";

/** What a server allows. */
export interface Limits {
  /** API requests from any one address; 0 for any number. Without it, only other machines have a limit. */
  readonly requestsPerMinute: number | undefined;
  /** From one address of another machine, while its requests are limited. */
  readonly newPlayersPerHour: number;
  /** The characters that such a visitor's player can keep, and that their address can add in a day. */
  readonly storedPerPlayer: number;
  readonly storedPerAddressAndDay: number;
  /** Streams, waits and reviews that can be open at once. */
  readonly waits: number;
  readonly waitsPerPlayer: number;
  /** For an address whose requests are limited. */
  readonly waitsPerAddress: number;
  /** How often a quiet stream shows that it is alive. */
  readonly heartbeatSeconds: number;
  /** How long a stream stays open after the end of its game, for a rematch. */
  readonly lingerSeconds: number;
  /** How long a stream waits for a reader who takes nothing. */
  readonly stalledSeconds: number;
}

/** What holds unless a server is given others. */
export const DEFAULT_LIMITS: Limits = {
  requestsPerMinute: undefined,
  newPlayersPerHour: 500,
  storedPerPlayer: 100_000_000,
  storedPerAddressAndDay: 500_000_000,
  waits: 5000,
  waitsPerPlayer: 32,
  waitsPerAddress: 256,
  heartbeatSeconds: 15,
  lingerSeconds: 120,
  stalledSeconds: 30,
};

/** Another machine's limit, unless `requestsPerMinute` is given. */
const VISITOR_REQUESTS_PER_MINUTE = 1200;
/** A tournament's players are often all behind one address, so together they may send as much as a class would apart. */
const CLASS_SIZE = 30;
const MOST_ADDRESSES = 100_000;
const DAY_SECONDS = 86_400;
/** Measuring reads all that a player has, so one who is at the limit cannot have it done at every request. */
const MEASURE_AGAIN_MS = 10_000;
const REMEMBERED_PLAYERS = 10_000;

/** Runs `work` as one of the requests that are held open, unless the player, the address or the server has too many. */
export type Hold = <T>(player: Player, request: Request, work: () => Promise<T>) => Promise<T>;

/** The quota of the player who has sent a request; undefined unless they are a visitor. */
export type QuotaFor = (player: Player, request: Request) => Quota | undefined;

/** What a player stores, in characters: as last measured, and what they have added since. */
interface Account {
  readonly measuredAt: number;
  readonly measured: Promise<number>;
  added: number;
}

/**
 * A token bucket for each address: it can use the whole limit at once, and gets it back evenly over the period.
 * A fixed window would shut a player out for up to a minute, while their clock runs.
 */
class Allowance {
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
function limitedAddress(request: Request, { requestsPerMinute }: Limits): string | undefined {
  const isFree = requestsPerMinute === undefined ? isFromThisMachine(request) : requestsPerMinute === 0;
  return isFree ? undefined : ipKeyGenerator(request.ip ?? "");
}

/** The same, but never for this machine's own scripts: they have no limit on players, or on what they store. */
function visitorAddress(request: Request, limits: Limits): string | undefined {
  return isFromThisMachine(request) ? undefined : limitedAddress(request, limits);
}

/** Limits each address's requests. Overviews, following tournaments, and playing or watching their games, are counted apart. */
export function limitRequests(limits: Limits, { runner }: Tournaments): RequestHandler {
  const isForTournament = ({ method, path }: Request): boolean => {
    const [, resource, key = ""] = path.split("/");
    if (resource === "tournaments" || resource === "overview") return method === "GET";
    // Every screen asks for the meaning of every word that is scored, and does not say in which game.
    if (resource === "words") return key !== "" && runner.isBusy;
    if (resource === "watch") return runner.isFollowing(readCode(key, "watch")?.id ?? "");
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

/** Limits the streams, waits and reviews that are open at once. */
export function limitWaits(limits: Limits): Hold {
  const { waits, waitsPerPlayer, waitsPerAddress } = limits;
  const [byPlayer, byAddress] = [new Map<string, number>(), new Map<string, number>()];
  let open = 0;
  const refusal = (who: string, limit: number): HttpError =>
    new HttpError(
      "rate-limited",
      `${who} can have ${limit} streams and waits open at once. Close one first.`,
    );
  return async ({ id }, request, work) => {
    const address = limitedAddress(request, limits);
    // Spectators have no id, and are told apart only by their addresses.
    if (id !== "" && (byPlayer.get(id) ?? 0) >= waitsPerPlayer) throw refusal("A player", waitsPerPlayer);
    if (address !== undefined && (byAddress.get(address) ?? 0) >= waitsPerAddress)
      throw refusal("One address", waitsPerAddress);
    if (open >= waits) {
      const detail = `The server has its ${waits} streams and waits open. Ask without waiting, or try again later.`;
      throw new HttpError("unavailable", detail);
    }
    const count = (by: number): void => {
      addTo(byPlayer, id, by);
      if (address !== undefined) addTo(byAddress, address, by);
      open += by;
    };
    count(1);
    try {
      return await work();
    } finally {
      count(-1);
    }
  };
}

function addTo(counts: Map<string, number>, key: string, by: number): void {
  const count = (counts.get(key) ?? 0) + by;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

/** Limits what visitors store. A player's share is measured once, and from then on what they add is counted. */
export function limitStorage(limits: Limits, store: ServerStore, now: () => number): QuotaFor {
  const accounts = new RecentMap<string, Account>(REMEMBERED_PLAYERS);
  // Players cost nothing to make, so their address has a limit too.
  const perAddress = new Allowance(limits.storedPerAddressAndDay, DAY_SECONDS);

  function measure(player: string): Account {
    const measured = withStoreErrors(() => store.usage(player)).then(
      ({ characters, unfinished }) => characters + unfinished * ROOM_TO_PLAY,
    );
    measured.catch(() => accounts.delete(player));
    const account = { measuredAt: now(), measured, added: 0 };
    accounts.set(player, account);
    return account;
  }

  async function withRoom(player: string, characters: number): Promise<Account> {
    const account = accounts.get(player) ?? measure(player);
    if ((await account.measured) + account.added + characters <= limits.storedPerPlayer) return account;
    if (now() - account.measuredAt < MEASURE_AGAIN_MS) {
      const rule = `You can keep ${limits.storedPerPlayer / 1e6} MB on this server.`;
      throw new HostError(
        "limit-reached",
        `${rule} Back up and delete some games, and try again in a minute.`,
      );
    }
    // The player may have deleted games, and most games have not needed all their room.
    if (accounts.get(player) === account) accounts.delete(player);
    return withRoom(player, characters);
  }

  return ({ id }, request) => {
    const address = visitorAddress(request, limits);
    if (address === undefined) return undefined;
    return async (characters) => {
      const account = await withRoom(id, characters);
      if (perAddress.use(address, characters).isRefused) {
        const rule = `One address can add ${perAddress.limit / 1e6} MB a day to this server.`;
        throw new HostError("limit-reached", `${rule} Try again later.`);
      }
      account.added += characters;
    };
  };
}
