import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A way to a test's database that can go silent, as a network does when it drops every packet. */
export interface Relay {
  readonly url: string;
  /** The connections that are open now carry nothing more, ever; nor do those that are made before `restore`. */
  silence(): void;
  restore(): void;
}

/** Listens on loopback until the test ends. */
export async function relayTo(databaseUrl: string): Promise<Relay> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets: Socket[] = [];
  let isSilent = false;
  const server = createServer((near) => {
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.push(from.setNoDelay().on("error", () => to.destroy()));
      if (!isSilent) from.pipe(to);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe();
    },
    restore() {
      isSilent = false;
    },
  };
}
