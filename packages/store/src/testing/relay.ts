import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A way to a test's database that behaves as a network: it takes time, and can go silent. */
export interface Relay {
  readonly url: string;
  /** How many times so far a client has sent something and had an answer. */
  roundTrips(): number;
  /** The connections that are open now carry nothing more, ever; nor do those that are made before `restore`. */
  silence(): void;
  restore(): void;
  close(): void;
}

/** Listens on loopback until it is closed. It holds back what it carries by `delayMs` in each direction. */
export async function relayTo(databaseUrl: string, delayMs = 0): Promise<Relay> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets: Socket[] = [];
  const carrying = new Set<Socket>();
  let isSilent = false;
  let roundTrips = 0;

  const carry = (from: Socket, to: Socket): void => {
    const later = (pass: () => unknown): void => {
      if (carrying.has(from)) void (delayMs > 0 ? setTimeout(pass, delayMs) : pass());
    };
    sockets.push(from);
    if (!isSilent) carrying.add(from);
    from
      .setNoDelay()
      .on("data", (chunk) => later(() => to.write(chunk)))
      .on("end", () => later(() => to.end()))
      .on("error", () => to.destroy());
  };
  const server = createServer((near) => {
    const far = connect(target);
    let isAsking = false;
    near.on("data", () => {
      isAsking = true;
    });
    far.on("data", () => {
      if (isAsking) roundTrips++;
      isAsking = false;
    });
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    roundTrips: () => roundTrips,
    silence() {
      isSilent = true;
      carrying.clear();
    },
    restore() {
      isSilent = false;
    },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
