import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLog, startServer } from "@gridplay/api";
import { dictionaryOf, testReferee } from "@gridplay/host/testing";
import { openSqliteStore } from "@gridplay/store";
import { onTestFinished } from "vitest";
import { PAGE_FOLDER } from "./browser.ts";
import { PLAIN_HOST } from "./suite.ts";

/** A server that runs until the end of the test. */
export interface TestServer {
  /** Its page, over plain HTTP. */
  readonly url: string;
  /** The same at an address that is a secure context, and that Node can reach too. */
  readonly loopback: string;
  restart(meanwhile: () => Promise<unknown>): Promise<void>;
}

/** The real server, whose only words are BOAT and SHIP. */
export async function openServer(): Promise<TestServer> {
  const folder = await mkdtemp(join(tmpdir(), "gridplay-web-"));
  const store = await openSqliteStore(join(folder, "gridplay.db"));
  const listen = (port: number): ReturnType<typeof startServer> =>
    startServer({
      store,
      referee: testReferee(store, { dictionary: async () => dictionaryOf("sea words", "boat", "ship") }),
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
  onTestFinished(async () => {
    await running.close();
    await store.close();
    await rm(folder, { recursive: true });
  });
  return {
    url: `http://${PLAIN_HOST}:${port}/`,
    loopback: `http://127.0.0.1:${port}/`,
    async restart(meanwhile) {
      await running.close();
      await meanwhile();
      running = await listen(port);
    },
  };
}
