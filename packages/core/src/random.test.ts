import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { createRandom, deriveSeed } from "./random.ts";

const start = (...source) => Array.from({ length: 4 }, createRandom(...source).next).join();

it("repeats a stream, and gives each seed and purpose its own", () => {
  expect(start("a", "map", 1)).toBe(start("a", "map", 1));
  const streams = [["a"], ["b"], ["a", "map", 1], ["a", "map", 0], ["a", "map1"], ["amap", 1]];
  expect(new Set(streams.map((source) => start(...source))).size).toBe(streams.length);
});

it("derives seeds by SHA-256, as the invitations and the hashes in saved games rely on", () => {
  const hash = createHash("sha256").update('["sé","code",1]').digest("hex");
  expect(deriveSeed("sé", "code", 1)).toBe(hash.slice(0, 32));
});

it("spreads even the first number of each stream evenly", () => {
  const counts = Array(6).fill(0);
  for (let stream = 0; stream < 3000; stream++) counts[createRandom("seed", stream).below(6)]++;
  expect(counts.map((count) => Math.abs(count - 500) < 80)).toEqual(Array(6).fill(true));
});

it("cannot pick from nothing", () => {
  expect(() => createRandom("seed").pick([])).toThrow(RangeError);
});
