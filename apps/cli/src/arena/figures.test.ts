import { expect, it } from "vitest";
import { estimateOf, histogramOf, moveTimesOf } from "./figures.ts";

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
