import { setFlagsFromString } from "node:v8";
import { createLog, type LogLevel, startServer } from "@gridplay/api";
import { describeDictionary } from "@gridplay/dictionary/base";
import { Referee, type ServerStore, shareComputer } from "@gridplay/host";
import { HostError } from "@gridplay/protocol";
import { openSqliteStore, StoreError } from "@gridplay/store";
import { databasePath } from "../data-folder.ts";
import type { WordFlags } from "../flags.ts";
import { pageFolder, shippedMeanings } from "../shipped.ts";
import { loadOwnWords, startThinking } from "../thinking.ts";
import { UsageError } from "../usage.ts";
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

async function run(options: ServeOptions): Promise<void> {
  const log = createLog(options.logLevel);
  // Node's own listener would print them as plain text among the lines of JSON.
  process.removeAllListeners("warning").on("warning", ({ name, message }) => log.warn({ name }, message));
  const ownWords = await loadOwnWords(options);
  const { computer, dictionary, builtIn, jobsAtOnce, close } = startThinking(ownWords, {
    isShared: true,
    findList: (id) => referee.lists.find(id),
  });
  const store = await openStore(options.database);
  const referee: Referee = new Referee({
    store,
    computer,
    computerFor: shareComputer(computer, jobsAtOnce),
    dictionary,
    builtIn,
    meanings: shippedMeanings(),
  });
  try {
    const server = await startServer({
      referee,
      store,
      pageFolder: pageFolder(),
      host: options.host,
      url: options.url,
      port: options.port,
      log,
      limits: { requestsPerMinute: options.rateLimit },
      trustProxy: options.trustProxy,
      cors: options.cors,
      outwardAddress,
    });
    const stopped = stopSignal();
    process.stdout.write(`${describeAddress(server.address, options.url)}\n`);
    if (options.words !== undefined) process.stdout.write(`${describeDictionary(await dictionary())}\n`);
    const database = options.database ? "PostgreSQL" : databasePath();
    const { address, port } = server.address;
    log.info(
      { address, port, url: options.url, database, requestsPerMinute: options.rateLimit },
      "listening",
    );
    log.info({ signal: await stopped }, "finishing the open requests");
    await server.close();
  } finally {
    await Promise.all([close(), store.close()]);
  }
}

/** Serves until it is told to stop, and then finishes the open requests. */
export async function serve(options: ServeOptions): Promise<void> {
  // On a large machine V8 lets garbage reach three times the size of what is in use before it collects any.
  setFlagsFromString("--heap-growing-percent=100");
  try {
    await run(options);
  } catch (cause) {
    if (cause instanceof StoreError) throw new HostError("unavailable", cause.message, { cause });
    throw listenProblem(cause, options.host, options.port) ?? cause;
  }
}
