import { createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { differenceOf, signTest } from "./difference.ts";

it.each([
  [0, 0, 1],
  [5, 5, 1],
  [5, 0, 2 / 32],
  [1, 9, 22 / 1024],
  [5100, 4900, 0.0466],
])("gives %i against %i the chance %f", (heads, tails, p) => {
  expect(signTest(heads, tails)).toBeCloseTo(p, 4);
});

it("finds no difference, and no error, where the start decides every game", () => {
  const wins = [1, 0, 0, 1, 1, 0, 1, 0];
  expect(differenceOf(wins, true)).toMatchObject({ wins: { mean: 0, error: 0 }, p: 1, better: null });
  expect(differenceOf(wins, false).wins.error).toBeCloseTo(Math.sqrt(1 / 7));
});

it("takes six pairs to be sure of a clean sweep, and counts a last game that has no partner", () => {
  expect(differenceOf(Array(10).fill(1), true).better).toBe(null);
  expect(differenceOf(Array(11).fill(1), true).better).toBe("player");
  expect(differenceOf(Array(12).fill(0), true).better).toBe("vs");
});

it("gives the lead in points with the error of its pairs", () => {
  expect(differenceOf([1, 0, 1, 1], true, [12, -10, 4, 6]).points).toEqual({ mean: 3, error: 2 });
});

it("calls one of two equal players better in at most one match of twenty", () => {
  const random = createRandom("equals");
  const match = () => Array.from({ length: 200 }, () => random.below(2));
  const alarms = Array.from({ length: 1000 }, () => differenceOf(match(), true)).filter(
    ({ better }) => better,
  );
  expect(alarms.length).toBeGreaterThan(15);
  expect(alarms.length).toBeLessThanOrEqual(50);
});
