import { lookup } from "node:dns/promises";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type Referee, type ServerStore, Timekeeper } from "@gridplay/host";
import { HostError, messageOf } from "@gridplay/protocol";
import { Tournaments } from "@gridplay/tournament";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import { createApp } from "./app.ts";
import { Connections } from "./connections.ts";
import { DEFAULT_LIMITS, type Limits, limitWaits, Quotas } from "./limits.ts";
import { isFromThisMachine, isLoopback } from "./origins.ts";
import { Players } from "./players.ts";
import { createSite } from "./site.ts";

const HOUR_MS = 60 * 60 * 1000;
const UNPLAYED_KEPT_MS = 30 * 24 * HOUR_MS;
/** Networks change, but listing them is slow. */
const OUTWARD_ADDRESS_KEPT_MS = 5000;
const STANDARD_ERROR = 2;
/** Past this, lines are dropped: a log that nobody reads must not grow the server. */
const MOST_UNWRITTEN_BYTES = 4_000_000;

/** From the most said to the least. `info` has a line for each request. */
export type LogLevel = "info" | "warn" | "error" | "silent";

/** What a server runs on, and where. */
export interface ServerOptions {
  readonly referee: Referee;
  /** The referee's store. It stays open when the server closes. */
  readonly store: ServerStore;
  /** The built page, to serve at `/`. */
  readonly pageFolder?: string | undefined;
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  readonly log: Logger;
  readonly limits?: Partial<Limits>;
  /** Whose `X-Forwarded-For` to believe: a number of proxies, or their addresses. By default, this machine's. */
  readonly trustProxy?: number | string | undefined;
  /** The origins whose pages may call the API, or `*` for any. */
  readonly cors?: readonly string[] | undefined;
  /** The address that others use, with no slash at its end. All links take it. */
  readonly url?: string | undefined;
  /** The URL at which other devices reach a server that listens here. Without `url`, this machine's links take it. */
  readonly outwardAddress?: (listening: AddressInfo) => string | undefined;
}

/** A server that is listening. */
export interface RunningServer {
  readonly address: AddressInfo;
  /** Stops listening, ends the streams, waits, hints and reviews, and resolves when the open requests have been answered. */
  close(): Promise<void>;
}

function causeOf(error: unknown): string {
  return messageOf((error instanceof HostError && error.cause) || error);
}

async function dropUnplayed({ store, referee, log }: ServerOptions): Promise<void> {
  try {
    const games = await store.dropUnplayed(referee.now() - UNPLAYED_KEPT_MS);
    if (games > 0) log.info({ games }, "dropped games in which nothing was played for 30 days");
  } catch (error) {
    log.warn({ cause: messageOf(error) }, "could not drop unplayed games; trying again in an hour");
  }
}

/** A log of JSON lines on standard error. No request waits for it to be written. */
export function createLog(level: LogLevel): Logger {
  const output = destination({ dest: STANDARD_ERROR, sync: false, maxLength: MOST_UNWRITTEN_BYTES });
  return pino({ level, base: undefined, timestamp: stdTimeFunctions.isoTime }, output);
}

/** Serves the API, its reference and the page. It rejects with the system's error if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { referee, store, port, url, log, trustProxy = "loopback", cors = [] } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const { address: host } = await lookup(options.host);
  const names = [options.host.toLowerCase(), ...(url === undefined ? [] : [new URL(url).hostname])];
  let outward: { readonly url: string | undefined; readonly until: number } | undefined;
  const outwardAddress = (): string | undefined => {
    if (outward === undefined || outward.until < performance.now())
      outward = {
        url: options.outwardAddress?.(address),
        until: performance.now() + OUTWARD_ADDRESS_KEPT_MS,
      };
    return outward.url;
  };
  const connections = new Connections();
  const site = await createSite(options.pageFolder);
  const warn = (message: string) => (error: unknown) => log.warn({ cause: causeOf(error) }, message);
  const tournaments = new Tournaments(
    referee,
    store.tournaments,
    warn("a tournament is held up; trying again"),
  );
  const timekeeper = new Timekeeper(referee, store.clocks, warn("the clocks are held up; trying again"));
  const app = createApp({
    referee,
    store,
    players: new Players(store),
    tournaments,
    linkAddress: (request) => url ?? (isFromThisMachine(request) ? outwardAddress() : undefined),
    connections,
    quotas: new Quotas(store, referee.now, limits),
    hold: limitWaits(limits),
    limits,
    log,
    site,
    trustProxy,
    cors,
    url,
    // Beyond loopback it cannot know all that a network calls it.
    names: isLoopback(host) ? names : undefined,
  });
  const server = connections.serve(app);
  await once(server.listen({ host, port, backlog: 4096 }), "listening");
  server.on("error", (err) => log.error({ err }, "could not accept a connection"));
  const address = server.address() as AddressInfo;

  timekeeper.start();
  tournaments.runner.start();
  let dropping = dropUnplayed(options);
  const hourly = setInterval(() => {
    dropping = dropUnplayed(options);
  }, HOUR_MS);
  return {
    address,
    async close() {
      clearInterval(hourly);
      await Promise.all([connections.drain(server), dropping, timekeeper.stop(), tournaments.runner.stop()]);
    },
  };
}
