import { describe, expect, it, vi } from "vitest";
import { LocalHost } from "../local/local-host.ts";
import {
  describeHost,
  describeStore,
  LAYOUT,
  playersOf,
  refused,
  testReferee,
  WORD_GAME,
} from "../testing/index.ts";
import { describeRaces } from "../testing/race-suite.ts";
import { MemoryStore } from "./memory-store.ts";
import { MAX_PATTERNS } from "./pattern-repository.ts";

describeStore("MemoryStore", () => new MemoryStore());
describeHost("LocalHost on MemoryStore", playersOf(testReferee(new MemoryStore())));
describeRaces("MemoryStore", async () => Array(2).fill(new MemoryStore()));
// It reports no changes, so the referees plan from caches that are out of date.
describeRaces("a remote store", async () =>
  Array(2).fill(Object.assign(new MemoryStore(), { isRemote: true })),
);

describe("a store with nothing that is optional", () => {
  function plainStore() {
    const store = new MemoryStore();
    return {
      commit: ({ seating: _, ...commit }) => store.commit(commit),
      read: (id, after) => store.read(id, after).then((game) => game && { ...game, offers: undefined }),
      gameIds: (player, query) => store.gameIds(player, query),
      leave: (id, player) => store.leave(id, player),
      offerSeat: (id, player, hash) => store.offerSeat(id, player, hash),
      takeSeat: (id, player, hash) => store.takeSeat(id, player, hash),
      watch: () => store.watch(),
      patterns: (player) => store.patterns(player),
      addPattern: (player, key, pattern) => store.addPattern(player, key, pattern),
      deletePattern: (player, key) => store.deletePattern(player, key),
      highScores: (player) => store.highScores(player),
    };
  }

  it("hands a seat over, and finds a pattern by its name", async () => {
    const newPlayer = playersOf(testReferee(plainStore()));
    const [desk, phone] = [newPlayer(), newPlayer()];
    const game = await desk.create(WORD_GAME);
    expect(await phone.join(await desk.handover(game.id))).toEqual(game);
    for (const name of ["first", "second"]) await desk.savePattern(name, LAYOUT);
    expect((await desk.pattern("Second")).name).toBe("second");
  });

  it("keeps one rematch of two that are begun at once", async () => {
    const store = plainStore();
    const hosts = [new LocalHost(testReferee(store)), new LocalHost(testReferee(store))];
    const { id } = await hosts[0].create(WORD_GAME);
    await hosts[0].move(id, { type: "quit" });
    await Promise.allSettled(hosts.map((host) => host.move(id, { type: "rematch" })));
    const { rematch } = (await hosts[0].open(id)).view;
    expect((await hosts[1].list()).games).toMatchObject([{ id: rematch.id }, { id }]);
  });
});

it("refuses a pattern past the limit, and still opens those that were stored past it", async () => {
  const store = new MemoryStore();
  const host = new LocalHost(testReferee(store));
  for (let number = 0; number <= MAX_PATTERNS; number++)
    await store.addPattern("local", `p${number}`, { name: `p${number}`, ...LAYOUT });
  expect((await refused(host.savePattern("new", LAYOUT), "limit-reached")).message).toContain("1,000");
  await refused(host.savePattern("p7", LAYOUT), "pattern-exists");
  expect(await host.patterns()).toHaveLength(MAX_PATTERNS + 1);

  const reads = vi.spyOn(store, "patterns");
  const last = await host.pattern(`P${MAX_PATTERNS}`);
  expect(reads.mock.settledResults.map(({ value }) => value)).toEqual([[last]]);
  for (const name of ["p1", "p2"]) await host.deletePattern(name);
  expect((await host.savePattern("new", LAYOUT)).name).toBe("new");
});
