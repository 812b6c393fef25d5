import { RemoteHost, RemoteTournaments, TournamentSession } from "@gridplay/client";
import { onTestFinished } from "vitest";
import type { TestServer } from "./server.ts";

export const CLUB = { name: "Club", format: "round-robin", settings: { game: "battleship", size: 6 } };

/** A phone or a terminal: its two clients share one token. */
export function deviceOn({ url }: TestServer) {
  let token: string | undefined;
  const onToken = (made: string): void => {
    token = made;
  };
  const options = { server: url, token: () => token, onToken };
  return { host: new RemoteHost(options), client: new RemoteTournaments(options) };
}

/** A session that lasts as long as the test. */
export function closing<Session extends { close(): void }>(session: Session): Session {
  onTestFinished(() => session.close());
  return session;
}

/** A new device that has joined a tournament under this name, and follows it. */
export async function joined(server: Parameters<typeof deviceOn>[0], code: string, name: string) {
  const device = deviceOn(server);
  const session = closing(new TournamentSession(device.client, await device.client.read(code)));
  await session.request((client) => client.join(code, name));
  return { ...device, session };
}
