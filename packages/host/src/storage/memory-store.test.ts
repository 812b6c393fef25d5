import { expect, it, vi } from "vitest";
import { LocalHost } from "../local/local-host.ts";
import {
  describeHost,
  describeRestores,
  describeStore,
  LAYOUT,
  playersOf,
  refused,
  testReferee,
} from "../testing/index.ts";
import { describeRaces } from "../testing/race-suite.ts";
import { MemoryStore } from "./memory-store.ts";
import { MAX_PATTERNS } from "./pattern-repository.ts";

describeStore("MemoryStore", () => new MemoryStore());
describeRestores("MemoryStore", async () => new MemoryStore(), 12);
describeHost("LocalHost on MemoryStore", playersOf(testReferee(new MemoryStore())));
describeRaces("MemoryStore", async () => Array(2).fill(new MemoryStore()));
// It reports no changes, so the referees plan from caches that are out of date.
describeRaces("a remote store", async () =>
  Array(2).fill(Object.assign(new MemoryStore(), { isRemote: true })),
);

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
