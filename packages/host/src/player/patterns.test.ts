import { expect, it, vi } from "vitest";
import { LocalHost } from "../local-host.ts";
import { MemoryStore } from "../storage/memory-store.ts";
import { LAYOUT, refused, testReferee } from "../testing/index.ts";
import { MAX_PATTERNS } from "./patterns.ts";

it("refuses a pattern past the limit, and still opens those that were stored past it", async () => {
  const store = new MemoryStore();
  const host = new LocalHost(testReferee(store));
  for (let number = 0; number <= MAX_PATTERNS; number++)
    await store.addItems("local", "patterns", [
      { key: `p${number}`, value: { name: `p${number}`, ...LAYOUT } },
    ]);
  expect((await refused(host.savePattern("new", LAYOUT), "limit-reached")).message).toContain("1,000");
  await refused(host.savePattern("p7", LAYOUT), "pattern-exists");
  expect(await host.patterns()).toHaveLength(MAX_PATTERNS + 1);

  const reads = vi.spyOn(store, "items");
  const last = await host.pattern(`P${MAX_PATTERNS}`);
  expect(reads.mock.settledResults.map(({ value }) => value)).toMatchObject([[{ value: last }]]);
  for (const name of ["p1", "p2"]) await host.deletePattern(name);
  expect((await host.savePattern("new", LAYOUT)).name).toBe("new");
});
