import { counted } from "@gridplay/core";
import { type Quota, RecentMap, ROOM_TO_PLAY, type ServerStore } from "@gridplay/host";
import { HostError, type Player, pause, readCode } from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";
import type { Request, Response } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import { isFromThisMachine } from "./origins.ts";

/** What a server allows, unless it is given other limits. */
export const DEFAULT_LIMITS = {
  /** API requests from any one address; 0 for any number. Without it, only other machines have a limit. */
  requestsPerMinute: undefined as number | undefined,
  /** From one address of another machine, while its requests are limited. */
  newPlayersPerHour: 500,
  /** The characters that such a visitor's player can keep, and that their address can add in a day. */
  storedPerPlayer: 100_000_000,
  storedPerAddressAndDay: 500_000_000,
  /** Streams, waits and reviews that can be open at once. */
  waits: 5000,
  waitsPerPlayer: 32,
  /** For an address whose requests are limited. */
  waitsPerAddress: 256,
  /** How long a backup waits for its turn. Most are small, so a class that restores together is not refused. */
  backupWaitSeconds: 3,
  /** How often a quiet stream shows that it is alive. */
  heartbeatSeconds: 15,
  /** How long a stream stays open after the end of its game, for a rematch. */
  lingerSeconds: 120,
};

/** What a server allows. */
export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** Another machine's limit, unless `requestsPerMinute` is given. */
const VISITOR_REQUESTS_PER_MINUTE = 1200;
/** A tournament's players are often all behind one address, so together they may send as much as a class would apart. */
const CLASS_SIZE = 30;
const MOST_ADDRESSES = 100_000;
/** Measuring reads all that a player has, so one who is at the limit cannot have it done at every request. */
const MEASURE_AGAIN_MS = 10_000;
const REMEMBERED_PLAYERS = 10_000;
/** A backup takes several times its size in memory while it is being checked, or made. */
const BACKUPS_AT_ONCE = 2;
const BACKUP_CHECK_MS = 50;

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
function allowance(limit: number, periodSeconds: number) {
  const perSecond = limit / periodSeconds;
  const spent = new RecentMap<string, { readonly used: number; readonly at: number }>(MOST_ADDRESSES);
  /** Takes from an address's allowance, if it has enough. `seconds` is the wait for one more, or else for all of it. */
  return (address: string, count = 1) => {
    const now = performance.now() / 1000;
    const { used: before, at } = spent.get(address) ?? { used: 0, at: now };
    const used = Math.max(0, before - (now - at) * perSecond) + count;
    const isRefused = used > limit;
    if (!isRefused) spent.set(address, { used, at: now });
    const seconds = Math.ceil((isRefused ? used - limit : used) / perSecond);
    return { limit, isRefused, remaining: Math.max(0, Math.floor(limit - used)), seconds };
  };
}

function tooMany(rule: string, retryAfter: number): HostError {
  const message = `One address can ${rule}. Wait ${counted(retryAfter, "second")}.`;
  return new HostError("rate-limited", message, { retryAfter });
}

/** Overviews, following tournaments, and playing or watching their games, are counted apart from other requests. */
function isForTournament({ method, path }: Request, { runner }: Tournaments): boolean {
  const [, resource, key = ""] = path.split("/");
  if (resource === "tournaments" || resource === "overview") return method === "GET";
  // Every screen asks for the meaning of every word that is scored, and does not say in which game.
  if (resource === "words") return key !== "" && runner.isBusy;
  if (resource === "watch") return runner.isFollowing(readCode(key, "watch")?.id ?? "");
  return resource === "games" && runner.isFollowing(key);
}

/** Counts what players and addresses use of one server. Each of its methods throws past a limit. */
export type Limiter = ReturnType<typeof createLimiter>;

/** A {@link Limiter} that has counted nothing yet. */
export function createLimiter(limits: Limits, store: ServerStore, now: () => number) {
  const { requestsPerMinute, newPlayersPerHour, storedPerPlayer, storedPerAddressAndDay } = limits;
  const perMinute = requestsPerMinute ?? VISITOR_REQUESTS_PER_MINUTE;
  const useRequest = allowance(perMinute, 60);
  const useTournamentRequest = allowance(perMinute * CLASS_SIZE, 60);
  const useNewPlayer = allowance(newPlayersPerHour, 3600);
  const useStorage = allowance(storedPerAddressAndDay, 86_400);
  const accounts = new RecentMap<string, Account>(REMEMBERED_PLAYERS);
  const waitsByHolder = new Map<string, number>();
  let [waits, backups] = [0, 0];

  /** The address that a request counts against, or for IPv6 its network; undefined if the request is not limited. */
  function limitedAddress(request: Request): string | undefined {
    const isFree = requestsPerMinute === undefined ? isFromThisMachine(request) : requestsPerMinute === 0;
    return isFree ? undefined : ipKeyGenerator(request.ip ?? "");
  }

  /** The same, but never for this machine's own scripts: they have no limit on players, or on what they store. */
  function visitorAddress(request: Request): string | undefined {
    return isFromThisMachine(request) ? undefined : limitedAddress(request);
  }

  function measure(player: string): Account {
    const measured = store
      .usage(player)
      .then(({ characters, unfinished }) => characters + unfinished * ROOM_TO_PLAY);
    measured.catch(() => accounts.delete(player));
    const account = { measuredAt: now(), measured, added: 0 };
    accounts.set(player, account);
    return account;
  }

  async function accountWithRoom(player: string, characters: number): Promise<Account> {
    const account = accounts.get(player) ?? measure(player);
    if ((await account.measured) + account.added + characters <= storedPerPlayer) return account;
    if (now() - account.measuredAt < MEASURE_AGAIN_MS) {
      const rule = `You can keep ${storedPerPlayer / 1e6} MB on this server.`;
      const advice = "Back up and delete some games, and try again in a minute.";
      throw new HostError("limit-reached", `${rule} ${advice}`);
    }
    // Measured again, since the player may have deleted games, and most take less than was counted for them.
    if (accounts.get(player) === account) accounts.delete(player);
    return accountWithRoom(player, characters);
  }

  function countWait(holders: readonly { readonly key: string }[], by: number): void {
    waits += by;
    for (const { key } of holders) {
      const count = (waitsByHolder.get(key) ?? 0) + by;
      if (count === 0) waitsByHolder.delete(key);
      else waitsByHolder.set(key, count);
    }
  }

  return {
    countRequest(request: Request, response: Response, tournaments: Tournaments): void {
      const address = limitedAddress(request);
      if (address === undefined) return;
      const use = isForTournament(request, tournaments) ? useTournamentRequest : useRequest;
      const { limit, isRefused, remaining, seconds } = use(address);
      response.set("RateLimit", `limit=${limit}, remaining=${remaining}, reset=${seconds}`);
      response.set("RateLimit-Policy", `${limit};w=60`);
      if (isRefused) throw tooMany(`send ${limit} requests a minute`, seconds);
    },

    /** Each player has a quota of its own, so a visitor may make only so many. */
    countNewPlayer(request: Request, response: Response): void {
      const address = visitorAddress(request);
      if (address === undefined) return;
      const { limit, isRefused, seconds } = useNewPlayer(address);
      if (isRefused) throw tooMany(`make ${limit} new players an hour; a token can be used again`, seconds);
      // A refused request has made none.
      response.once("finish", () => response.statusCode >= 400 && useNewPlayer(address, -1));
    },

    /** Undefined unless the player is a visitor. */
    quotaFor({ id }: Player, request: Request): Quota | undefined {
      const address = visitorAddress(request);
      if (address === undefined) return undefined;
      return async (characters) => {
        const account = await accountWithRoom(id, characters);
        // Players cost nothing to make, so their address has a limit too.
        if (useStorage(address, characters).isRefused) {
          const rule = `One address can add ${storedPerAddressAndDay / 1e6} MB a day to this server.`;
          throw new HostError("limit-reached", `${rule} Try again later.`);
        }
        account.added += characters;
      };
    },

    /** Runs `work` as one of the streams, waits and reviews that are open. */
    async hold<T>({ id }: Player, request: Request, work: () => Promise<T>): Promise<T> {
      // A spectator has no id, and an address that is not limited is not counted.
      const holders = [
        { key: id, who: "A player", most: limits.waitsPerPlayer },
        { key: limitedAddress(request) ?? "", who: "One address", most: limits.waitsPerAddress },
      ].filter(({ key }) => key !== "");
      const full = holders.find(({ key, most }) => (waitsByHolder.get(key) ?? 0) >= most);
      if (full) {
        const message = `${full.who} can have ${full.most} streams and waits open at once. Close one first.`;
        throw new HostError("rate-limited", message);
      }
      if (waits >= limits.waits) {
        const message = `The server has its ${limits.waits} streams and waits open. Ask without waiting, or try again later.`;
        throw new HostError("unavailable", message);
      }
      countWait(holders, 1);
      try {
        return await work();
      } finally {
        countWait(holders, -1);
      }
    },

    /** Runs `work` as one of the backups that are being made or restored. */
    async withBackup(work: () => Promise<void>): Promise<void> {
      for (let waited = 0; backups >= BACKUPS_AT_ONCE; waited += BACKUP_CHECK_MS) {
        if (waited >= limits.backupWaitSeconds * 1000)
          throw new HostError("unavailable", "The server is busy with other backups. Try again in a moment.");
        await pause(BACKUP_CHECK_MS);
      }
      backups++;
      return work().finally(() => backups--);
    },
  };
}
