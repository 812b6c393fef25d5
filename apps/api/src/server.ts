import { lookup } from "node:dns/promises";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { RecentMap, type Referee, repeat, type ServerStore, Timekeeper } from "@gridplay/host";
import { HostError, messageOf } from "@gridplay/protocol";
import { Tournaments } from "@gridplay/tournament";
import type { Request } from "express";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import { type AppOptions, createApp } from "./app.ts";
import { serve } from "./connections.ts";
import { createLimiter, DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { isFromThisMachine, isLoopback } from "./origins.ts";
import { Players } from "./players.ts";

const HOUR_MS = 60 * 60 * 1000;
const UNPLAYED_KEPT_MS = 30 * 24 * HOUR_MS;
/** Networks change, but listing them is slow. */
const OUTWARD_ADDRESS_KEPT_MS = 5000;
const REMEMBERED_OVERVIEWS = 10_000;
/** Past `maxLength`, lines are dropped: a log that nobody reads must not grow the server. */
const STANDARD_ERROR = { dest: 2, sync: false, maxLength: 4_000_000 };

/** From the most said to the least. `info` has a line for each request. */
export type LogLevel = "info" | "warn" | "error" | "silent";

/** What a server runs on, and where. */
export interface ServerOptions extends AppOptions {
  readonly referee: Referee;
  /** The referee's store. It stays open when the server closes. */
  readonly store: ServerStore;
  readonly log: Logger;
  readonly limits?: Partial<Limits>;
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** The URL at which other devices reach a server that listens here. Without `url`, this machine's links take it. */
  readonly outwardAddress?: (listening: AddressInfo) => string | undefined;
}

/** A server that is listening. */
interface RunningServer {
  readonly address: AddressInfo;
  /** Stops listening, ends the streams, waits, hints and reviews, and resolves when the open requests have been answered. */
  close(): Promise<void>;
}

async function dropUnplayed({ store, referee, log }: ServerOptions): Promise<void> {
  const games = await store.dropUnplayed(referee.now() - UNPLAYED_KEPT_MS);
  if (games > 0) log.info({ games }, "dropped games in which nothing was played for 30 days");
}

/** A log of JSON lines on standard error. No request waits for it to be written. */
export function createLog(level: LogLevel): Logger {
  return pino({ level, base: undefined, timestamp: stdTimeFunctions.isoTime }, destination(STANDARD_ERROR));
}

/** Serves the API, its reference and the page. It rejects with the system's error if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { referee, store, port, url, log } = options;
  const { address: host } = await lookup(options.host);
  const names = [options.host.toLowerCase(), ...(url === undefined ? [] : [new URL(url).hostname])];
  let outward: { readonly url?: string | undefined; readonly until: number } = { until: 0 };
  const linkAddress = (request: Request): string | undefined => {
    if (url !== undefined || !isFromThisMachine(request)) return url;
    const now = performance.now();
    if (outward.until < now)
      outward = { url: options.outwardAddress?.(address), until: now + OUTWARD_ADDRESS_KEPT_MS };
    return outward.url;
  };
  const warn = (message: string) => (error: unknown) =>
    log.warn({ cause: messageOf((error instanceof HostError && error.cause) || error) }, message);
  const onHeldUp = warn("a tournament is held up; trying again");
  const tournaments = new Tournaments(referee, store.tournaments, onHeldUp);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const [players, limiter] = [new Players(store), createLimiter(limits, store, referee.now)];
  const overviewCodes = new RecentMap<string, readonly string[]>(REMEMBERED_OVERVIEWS);
  const services = { referee, store, players, tournaments, overviewCodes, limits, limiter, log, linkAddress };
  // Beyond loopback it cannot know all that a network calls it.
  const app = await createApp(options, services, isLoopback(host) ? names : undefined);
  const { server, drain } = serve(app);
  await once(server.listen({ host, port, backlog: 4096 }), "listening");
  server.on("error", (err) => log.error({ err }, "could not accept a connection"));
  const address = server.address() as AddressInfo;

  const stopping = new AbortController();
  const couldNotDrop = warn("could not drop unplayed games; trying again in an hour");
  const upkeep = [
    new Timekeeper(referee, store.clocks).run(stopping.signal, warn("the clocks are held up; trying again")),
    repeat(() => dropUnplayed(options), HOUR_MS, stopping.signal, couldNotDrop),
  ];
  tournaments.runner.start();
  return {
    address,
    async close() {
      stopping.abort();
      await Promise.all([drain(), ...upkeep, tournaments.runner.stop()]);
    },
  };
}
