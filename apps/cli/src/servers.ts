import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  findServer,
  RemoteHost,
  type RemoteOptions,
  RemoteSpectator,
  RemoteTournaments,
} from "@gridplay/client";
import type { Servers } from "@gridplay/tui";
import { attempt, dataFolder, OWNER_ONLY } from "./data-folder.ts";

const tokenFolder = (): string => join(dataFolder(), "servers");

/** The user's token for each server has a file of its own, which all terminals share and only the user can read. */
const tokenFile = (server: string): string => join(tokenFolder(), `${encodeURIComponent(server)}.token`);

/** The user's tokens, by server. */
export function knownTokens(): Record<string, string> {
  const tokens: Record<string, string> = {};
  for (const name of attempt(() => readdirSync(tokenFolder())) ?? []) {
    const server = attempt(() => decodeURIComponent(name.replace(/\.token$/, "")));
    const token = server && readToken(server);
    if (token) tokens[server] = token;
  }
  return tokens;
}

export function readToken(server: string): string | undefined {
  return attempt(() => readFileSync(tokenFile(server), "utf8").trim()) || undefined;
}

/** It throws if the token cannot be kept. */
export function writeToken(server: string, token: string): void {
  mkdirSync(tokenFolder(), { recursive: true, mode: 0o700 });
  writeFileSync(tokenFile(server), `${token}\n`, { mode: OWNER_ONLY, flush: true });
}

/** The servers that the user has played on, and the way to any server. */
export function rememberedServers(): Servers {
  // A token that cannot be written costs only the way back to a server's games, so it serves for this run.
  const newTokens = new Map<string, string>();
  const asUser = (server: string): RemoteOptions => ({
    server,
    token: () => newTokens.get(server) ?? readToken(server),
    onToken(token) {
      newTokens.set(server, token);
      attempt(() => writeToken(server, token));
    },
    unsent: {
      read: () => attempt(() => readFileSync(`${tokenFile(server)}.unsent`, "utf8")),
      write: (text) =>
        attempt(() => writeFileSync(`${tokenFile(server)}.unsent`, text, { mode: OWNER_ONLY })),
    },
  });
  return {
    known: () => Object.keys(knownTokens()),
    find: findServer,
    connect: (server) => new RemoteHost(asUser(server)),
    spectate: (server) => new RemoteSpectator({ server }),
    tournaments: (server) => new RemoteTournaments(asUser(server)),
  };
}
