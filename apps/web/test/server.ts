import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLog, startServer } from "@gridplay/api";
import { RemoteHost, RemoteTournaments } from "@gridplay/client";
import type { NewGame } from "@gridplay/core";
import { dictionaryOf, testReferee } from "@gridplay/host/testing";
import { openSqliteStore } from "@gridplay/store";
import { expect, onTestFinished, test } from "vitest";
import { PAGE_FOLDER } from "./browser.ts";
import { PLAIN_HOST } from "./suite.ts";

/** The real server, whose only words are BOAT and SHIP unless it is given others. */
export interface TestServer {
  /** Its page, over plain HTTP. */
  readonly url: string;
  /** The same at an address that is a secure context, and that Node can reach too. */
  readonly loopback: string;
  restart(meanwhile: () => Promise<unknown>): Promise<void>;
  /** Lets time pass at the server. */
  advance(seconds: number): Promise<void>;
  close(): Promise<void>;
}

interface ServerOptions {
  /** The moment at which its time stands still. */
  readonly frozenAt?: number;
  /** The lines of its word list. */
  readonly words?: readonly string[];
}

async function startTestServer({
  frozenAt,
  words = ["boat", "ship"],
}: ServerOptions = {}): Promise<TestServer> {
  const dictionary = dictionaryOf("sea words", ...words);
  let advanced = 0;
  const now = (): number => (frozenAt ?? Date.now()) + advanced;
  const folder = await mkdtemp(join(tmpdir(), "gridplay-web-"));
  const store = await openSqliteStore(join(folder, "gridplay.db"));
  const listen = (port: number): ReturnType<typeof startServer> =>
    startServer({
      store,
      referee: testReferee(store, { dictionary: async () => dictionary, now }),
      pageFolder: PAGE_FOLDER,
      host: "127.0.0.1",
      port,
      url: `http://${PLAIN_HOST}:${port}`,
      log: createLog("silent"),
    });
  let running = await listen(0);
  const { port } = running.address;
  // A server on loopback answers to another name only if its `url` has it, and that needs the port.
  await running.close();
  running = await listen(port);
  return {
    url: `http://${PLAIN_HOST}:${port}/`,
    loopback: `http://127.0.0.1:${port}/`,
    async restart(meanwhile) {
      await running.close();
      await meanwhile();
      running = await listen(port);
    },
    async advance(seconds) {
      // The server gives back whatever time it did not see pass, so it must record each second while a clock runs.
      const isSeen = async (): Promise<boolean> =>
        (await store.clocks.uptimes()).at(-1)?.until === now() ||
        (await store.clocks.nextDeadline()) === undefined;
      for (let passed = 0; passed < seconds; passed++) {
        advanced += 1000;
        await expect.poll(isSeen).toBe(true);
      }
    },
    async close() {
      await running.close();
      await store.close();
      await rm(folder, { recursive: true });
    },
  };
}

/** A server of the test's own. */
export async function openServer(options?: ServerOptions): Promise<TestServer> {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  return server;
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads from this pattern which fixtures are needed.
const withServer = test.extend("server", { scope: "worker" }, async ({}, { onCleanup }) => {
  const server = await startTestServer();
  onCleanup(server.close);
  return server;
});

/** The server at which the shared tabs play. Call this where the tests are declared, and its result in a test. */
export function sharedServer(): () => TestServer {
  let shared: TestServer;
  withServer.beforeAll(({ server }) => {
    shared = server;
  });
  return () => shared;
}

/** A game to which a script has invited. The script has the first seat. */
export async function invitationTo({ loopback: server }: TestServer, request: NewGame) {
  const script = new RemoteHost({ server });
  const { id, invite } = await script.create({ opponent: "friend", names: ["Ann"], ...request });
  return {
    invite,
    move: (move: Parameters<RemoteHost["move"]>[1]) => script.move(id, move),
    leave: () => script.remove(id),
  };
}

/** A Swiss tournament, which scripts have made and joined. */
export async function tournamentOf(
  { loopback: server }: TestServer,
  names: readonly string[],
  game: NewGame["game"] = "battleship",
) {
  const organiser = new RemoteTournaments({ server });
  const { code } = await organiser.create({ name: "Cup", format: "swiss", settings: { game } });
  for (const name of names) await new RemoteTournaments({ server }).join(code, name);
  return { organiser, code };
}
