import { setFlagsFromString } from "node:v8";
import { createLog, type LogLevel, startServer } from "@gridplay/api";
import { describeDictionary } from "@gridplay/dictionary/base";
import type { ServerStore } from "@gridplay/host";
import { openSqliteStore } from "@gridplay/store";
import { databasePath } from "../data-folder.ts";
import type { WordFlags } from "../flags.ts";
import { pageFolder } from "../shipped.ts";
import { loadOwnWords, startReferee } from "../thinking.ts";
import { say, UsageError } from "../usage.ts";
import { describeAddress, listenProblem, outwardAddress } from "./address.ts";

const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

/** The flags of `gridplay serve`. */
export interface ServeOptions extends WordFlags {
  readonly port: number;
  readonly host: string;
  readonly url?: string;
  readonly rateLimit?: number;
  readonly database?: string;
  readonly trustProxy?: number | string;
  readonly cors?: readonly string[];
  readonly logLevel: LogLevel;
}

async function openStore(database: string | undefined): Promise<ServerStore> {
  if (!database) return openSqliteStore(databasePath());
  // Commander would repeat a refused value, password and all.
  if (!/^postgres(ql)?:\/\//.test(database))
    throw new UsageError(
      "The database must be a URL such as postgres://user:password@host/gridplay. Leave it out to use SQLite.",
    );
  const { openPostgresStore } = await import("@gridplay/store/postgres");
  return openPostgresStore(database);
}

/** A second signal finds no listener, and so ends the process at once. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    const stop = (signal: NodeJS.Signals): void => {
      for (const name of STOP_SIGNALS) process.off(name, stop);
      resolve(signal);
    };
    for (const name of STOP_SIGNALS) process.on(name, stop);
  });
}

async function run({ rateLimit: requestsPerMinute, database, ...options }: ServeOptions): Promise<void> {
  const log = createLog(options.logLevel);
  // Node's own listener would print them as plain text among the lines of JSON.
  process.removeAllListeners("warning").on("warning", ({ name, message }) => log.warn({ name }, message));
  const ownWords = await loadOwnWords(options);
  const store = await openStore(database);
  const { referee, close } = startReferee(store, { ownWords, isServer: true });
  try {
    const parts = { referee, store, log, pageFolder: pageFolder(), outwardAddress };
    const server = await startServer({ ...options, ...parts, limits: { requestsPerMinute } });
    const stopped = stopSignal();
    say(...describeAddress(server.address, options.url), ...(ownWords ? [describeDictionary(ownWords)] : []));
    const { address, port } = server.address;
    const kept = database ? "PostgreSQL" : databasePath();
    log.info({ address, port, url: options.url, database: kept, requestsPerMinute }, "listening");
    log.info({ signal: await stopped }, "finishing the open requests");
    await server.close();
  } finally {
    await close();
  }
}

/** Serves until it is told to stop, and then finishes the open requests. */
export async function serve(options: ServeOptions): Promise<void> {
  // On a large machine V8 lets garbage reach three times the size of what is in use before it collects any.
  setFlagsFromString("--heap-growing-percent=100");
  await run(options).catch((cause) => {
    throw listenProblem(cause, options.host, options.port) ?? cause;
  });
}
