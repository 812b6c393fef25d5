import "fake-indexeddb/auto";
import { LocalHost } from "@gridplay/host";
import { beginBattle, progressOf, testReferee } from "@gridplay/host/testing";
import { IDBFactory } from "fake-indexeddb";
import { describe, expect, it } from "vitest";
import { fixture, restoreStore } from "../../test/browser-store.ts";
import { openDatabase } from "./database.ts";
import { IndexedStore } from "./indexed-store.ts";

/** The database of a browser that has stored this. */
async function openDump(dump) {
  globalThis.indexedDB = new IDBFactory();
  await restoreStore({ evaluate: (script, argument) => script(argument) }, dump);
  return openDatabase("gridplay");
}

const hostOn = async (dump) => new LocalHost(testReferee(new IndexedStore(await openDump(dump), "gridplay")));

describe.each([1, 2, 3, 4])("a browser's database of version %i", (version) => {
  const { stores } = fixture(version);

  it("opens with all its games, its pattern, its high score and the player's progress", async () => {
    const host = await hostOn(fixture(version));
    const { games, unreadable } = await host.list();
    expect([games.map(({ id }) => id).reverse(), unreadable]).toEqual([
      stores.games.rows.map(([id]) => id),
      [],
    ]);
    expect(await host.patterns()).toMatchObject([{ name: "Corner" }]);
    expect(await host.highScores("accuracy")).toMatchObject([{ scores: [{ shots: 10, accuracy: 1 }] }]);
    expect((await progressOf(host)).records).toContainEqual(
      expect.objectContaining({ opponent: "easy", won: 1, lost: 0 }),
    );
  });

  it("keeps the player's word list", async () => {
    const database = await (await openDump(fixture(version)))();
    expect(await database.get("files", "word-list")).toMatchObject({ name: "harbour.txt" });
  });

  it("adds to what nemesis has learned, and forgets it", async () => {
    const host = await hostOn(fixture(version));
    await host.move((await beginBattle(host)).id, { type: "resign" });
    expect((await host.learned()).games).toBe((stores.lessons?.rows.length ?? 0) + 1);
    await host.forget();
    expect((await host.learned()).games).toBe(0);
  });
});

it("says which game is damaged or from a newer version, and opens the others", async () => {
  const dump = fixture(1);
  dump.stores.entries.rows[1][1] = "scribble";
  dump.stores.games.rows[1][1].format = 99;
  expect(await (await hostOn(dump)).list()).toMatchObject({
    games: { length: 2 },
    unreadable: [
      { problem: expect.stringContaining("newer Gridplay") },
      { problem: expect.stringContaining("damaged") },
    ],
  });
});

it("asks for a reload when a newer Gridplay has upgraded the database", async () => {
  await expect(openDump({ version: 99, stores: {} })).rejects.toThrow(
    "a newer Gridplay uses this browser's storage",
  );
});
