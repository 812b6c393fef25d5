import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "@gridplay/host";
import { findServer, RemoteHost } from "@gridplay/host/remote";
import type { Servers } from "@gridplay/tui";
import { dataFolder } from "./wiring.ts";

const SUFFIX = ".token";

/** A token that cannot be read or kept costs only the way back to a server's games, so play goes on. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The servers that the user has played on. Each token has a file of its own, which all terminals share. */
export function rememberedServers(): Servers {
  const folder = join(dataFolder(), "servers");
  const fileOf = (server: string): string => join(folder, encodeURIComponent(server) + SUFFIX);
  return {
    known: () =>
      (attempt(() => readdirSync(folder)) ?? [])
        .filter((name) => name.endsWith(SUFFIX))
        .flatMap((name) => attempt(() => decodeURIComponent(name.slice(0, -SUFFIX.length))) ?? []),
    find: findServer,
    connect: (server): Host =>
      new RemoteHost({
        server,
        token: () => attempt(() => readFileSync(fileOf(server), "utf8").trim()) || undefined,
        onToken: (token) =>
          attempt(() => {
            mkdirSync(folder, { recursive: true, mode: 0o700 });
            writeFileSync(fileOf(server), `${token}\n`, { mode: 0o600, flush: true });
          }),
      }),
  };
}
