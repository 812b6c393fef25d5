import { createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { differenceOf, estimateOf, histogramOf, moveTimesOf, signTest } from "./statistics.ts";

it("gives a mean with the spread of one value and the error of the mean", () => {
  expect(estimateOf([1, 1, 1, 5])).toEqual({ mean: 2, spread: 2, error: 1 });
  expect(estimateOf([7])).toEqual({ mean: 7, spread: 0, error: 0 });
});

it("finds the time that 99 moves in 100 stay within", () => {
  const times = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect(moveTimesOf(times)).toEqual({ mean: 100.5, p99: 198, most: 200 });
});

it("counts values in bins of a round width, the empty ones too", () => {
  const bins = histogramOf([17, 19, 20, 64]);
  expect(bins.map(({ count }) => count)).toEqual([2, 1, 0, 0, 0, 0, 0, 0, 0, 1]);
  expect(bins[0]).toEqual({ from: 15, to: 19, count: 2 });
});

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
