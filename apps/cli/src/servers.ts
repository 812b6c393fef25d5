import { findServer, RemoteHost, type RemoteOptions, RemoteSpectator } from "@gridplay/client";
import type { Servers } from "@gridplay/tui";
import { attempt } from "./attempt.ts";
import { rememberedTournaments } from "./bookmarks.ts";
import { knownServers, readToken, writeToken } from "./tokens.ts";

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
  });
  return {
    known: knownServers,
    find: findServer,
    connect: (server) => new RemoteHost(asUser(server)),
    spectate: (server) => new RemoteSpectator(server),
    tournaments: async (server) => new (await import("@gridplay/client")).RemoteTournaments(asUser(server)),
    bookmarks: rememberedTournaments(),
  };
}
