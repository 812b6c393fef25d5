import { allCells, createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { evidenceFrom } from "../evidence.ts";
import { hardShots } from "../hard.ts";
import { positionsOf } from "../positions.ts";
import { answerOf } from "../testing.ts";
import { estimateOf } from "./estimate.ts";
import { expertShots } from "./shots.ts";

/** The mean shots to sink a lone ship, over all of its positions. With the same chance for each, no luck is left. */
function meanShots(shotsOf, length, size) {
  // The hunts are alike until they hit, so each choice is worked out once.
  const choices = new Map();
  const choicesAfter = (reports) => {
    const key = String(reports.map(({ cell, isHit }) => [cell, isHit]));
    if (!choices.has(key)) choices.set(key, shotsOf(evidenceFrom(size, [length], reports)));
    return choices.get(key);
  };
  const counts = positionsOf(length, size).map((position) => {
    const random = createRandom("lone ship");
    const [shots, reports] = [[], []];
    while (reports.at(-1)?.sunk === undefined) {
      shots.push(random.pick(choicesAfter(reports)));
      reports.push(answerOf([position], shots, true));
    }
    return shots.length;
  });
  return counts.reduce((sum, count) => sum + count) / counts.length;
}

it("covers a map for a two-cell ship in fewer shots than hard", () => {
  expect(meanShots(expertShots, 2, 8)).toBeLessThan(meanShots(hardShots, 2, 8));
});

it("does not open every game alike", () => {
  expect(expertShots(evidenceFrom(10, [5, 4, 3, 3, 2], [])).length).toBeGreaterThanOrEqual(4);
});

it("sees the sure hits where two ships crowd each other in one row", () => {
  const misses = allCells(6)
    .slice(6)
    .map((cell) => ({ cell, isHit: false }));
  expect(expertShots(evidenceFrom(6, [3, 2], misses))).toEqual([1, 4]);
});

it("falls back on counting positions where the wounds have too many explanations", () => {
  const reports = [11, 14, 17, 41, 44, 47, 71, 74].map((cell) => ({ cell, isHit: true }));
  const evidence = evidenceFrom(10, [5, 3, 3, 2, 2, 2, 2, 2], reports);
  expect(estimateOf(evidence)).toBeUndefined();
  expect(expertShots(evidence)).toEqual(hardShots(evidence));
});
