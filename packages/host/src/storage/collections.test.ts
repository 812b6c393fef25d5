import { MEMORY_LENGTH } from "@gridplay/core";
import { expect, it, vi } from "vitest";
import { LocalHost } from "../local-host.ts";
import { beginWithUsualFleet, teach } from "../testing/memory-suite.ts";
import { battleView, fightOut, SMALL_BATTLE } from "../testing/play.ts";
import { testReferee } from "../testing/set-up.ts";
import { MemoryStore } from "./memory-store.ts";

/** A host, and a spy on what its computer is given. */
function watched(store, options) {
  const referee = testReferee(store, options);
  return { host: new LocalHost(referee), move: vi.spyOn(referee.computer, "move") };
}

it("hands the computer no more than the latest lessons, and only as nemesis", async () => {
  const { host, move } = watched(new MemoryStore());
  await teach(host, MEMORY_LENGTH + 2, SMALL_BATTLE);
  expect(move.mock.calls.map((call) => call[3]).filter(Boolean)).toEqual([]);
  await beginWithUsualFleet(host);
  expect(move.mock.lastCall[3]).toHaveLength(MEMORY_LENGTH);
});

it("reads lessons over a network once for a game, and drops them on forget", async () => {
  const store = Object.assign(new MemoryStore(), { isOverNetwork: true });
  const { host, move } = watched(store);
  await teach(host, 1, SMALL_BATTLE);
  const lessons = vi.spyOn(store, "items");
  await fightOut(host, await beginWithUsualFleet(host));
  expect(lessons).toHaveBeenCalledTimes(1);

  const game = await beginWithUsualFleet(host);
  expect(move.mock.lastCall[3]).toHaveLength(2);
  await host.forget();
  await fightOut(host, game);
  expect(move.mock.lastCall[3]).toEqual([]);
});

it("learns once from a game that two referees end at the same time", async () => {
  const store = new MemoryStore();
  const hosts = [watched(store).host, watched(store).host];
  const { id } = await beginWithUsualFleet(hosts[0]);
  await Promise.allSettled(hosts.map((host) => host.move(id, { type: "resign" })));
  expect((await hosts[1].learned()).games).toBe(1);
});

it("passes over damaged lessons", async () => {
  const store = new MemoryStore();
  const crooked = { size: 6, mayTouch: false, ships: [[0, 7], [0, 1], [1, 2], [500]], search: [500] };
  const lessons = ["scribble", undefined, { ...crooked, size: 1e9 }, crooked];
  await store.addItems(
    "local",
    "lessons",
    lessons.map((value, key) => ({ key: `${key}`, value })),
  );
  const { host } = watched(store);
  expect(battleView(await fightOut(host, await beginWithUsualFleet(host))).phase).toBe("ended");
  expect((await host.learned()).heat.flat().every(Number.isFinite)).toBe(true);
});

it("plays as at a first meeting on a store that cannot read its lessons", async () => {
  const items = () => Promise.reject(new Error("broken"));
  const { host } = watched(Object.assign(new MemoryStore(), { items }), { playOnUnsaved: true });
  expect(battleView(await fightOut(host, await beginWithUsualFleet(host))).phase).toBe("ended");
});
