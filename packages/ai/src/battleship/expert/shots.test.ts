import { allCells, createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { berthsOf } from "../berths.ts";
import { evidenceFrom } from "../evidence.ts";
import { hardShot, hardShots } from "../placements.ts";
import { answerOf } from "../testing.ts";
import { choiceOf, FEATURES } from "./features.ts";
import { outlookOf } from "./outlook.ts";
import { expertShot, expertShots } from "./shots.ts";
import { WEIGHTS } from "./weights.ts";

/** The mean shots to sink a lone ship, over all of its berths. With the same chance for each, no luck is left. */
function meanShots(gunner, length, size) {
  const counts = berthsOf(length, size).map((berth) => {
    const random = createRandom("lone ship");
    const [shots, reports] = [[], []];
    while (reports.at(-1)?.sunk === undefined) {
      shots.push(gunner(evidenceFrom(size, [length], reports), random));
      reports.push(answerOf([berth], shots, true));
    }
    return shots.length;
  });
  return counts.reduce((sum, count) => sum + count) / counts.length;
}

it("covers a map for a two-cell ship in fewer shots than hard", () => {
  expect(meanShots(expertShot, 2, 8)).toBeLessThan(meanShots(hardShot, 2, 8));
});

it("has a weight for every feature", () => {
  const [features] = choiceOf(outlookOf(evidenceFrom(10, [5, 2], []))).features;
  const widths = Object.values(WEIGHTS).flatMap((network) => network.map((row) => row.length));
  expect(new Set([features.length, ...widths])).toEqual(new Set([FEATURES]));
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

it("falls back on counting placements where the wounds have too many explanations", () => {
  const reports = [11, 14, 17, 41, 44, 47, 71, 74].map((cell) => ({ cell, isHit: true }));
  const evidence = evidenceFrom(10, [5, 3, 3, 2, 2, 2, 2, 2], reports);
  expect(outlookOf(evidence)).toBeUndefined();
  expect(expertShots(evidence)).toEqual(hardShots(evidence));
});
