import { expect, it } from "vitest";
import { positionAt, sumByCell } from "../positions.ts";
import { allLayouts, answerOf } from "../testing.ts";
import { agreesWith, cluesOf } from "./clues.ts";
import { forecast } from "./forecast.ts";
import { SPACINGS, weightOf } from "./habit.ts";
import { commonWeights } from "./people.ts";

const SIZE = 6;
const SECRET = [
  [0, 1, 2],
  [10, 16],
  [30, 31],
].map((cells) => positionAt(cells, SIZE));
const LENGTHS = SECRET.map(({ length }) => length);
const LAYOUTS = allLayouts(SIZE, LENGTHS);

const CASES = [
  ["an empty map", [], 0.02],
  ["some misses", [14, 21, 7, 28], 0.02],
  ["a hit", [14, 21, 1], 0.025],
  ["two wounded ships", [14, 1, 10], 0.01],
  ["three wounded ships", [1, 10, 30], 1e-9],
  ["a wreck and a wound", [1, 10, 16], 0.01],
];

it.each(Object.keys(SPACINGS).flatMap((spacing) => CASES.map((each) => [spacing, ...each])))(
  "agrees with brute force on a habit with %s spacing, after %s",
  (spacing, _, shots, tolerance) => {
    const habit = { weights: commonWeights(SIZE).people, spacing: SPACINGS[spacing] };
    const reports = shots.map((_, shot) => answerOf(SECRET, shots.slice(0, shot + 1), false));
    const exact = new Float64Array(SIZE * SIZE);
    let total = 0;
    for (const layout of LAYOUTS.filter((each) => agreesWith(each, reports))) {
      const weight = weightOf(layout, habit);
      total += weight;
      for (const { cells } of layout) for (const cell of cells) exact[cell] += weight;
    }
    const clues = cluesOf({ size: SIZE, lengths: LENGTHS, mayTouch: true }, reports, Infinity);
    const { weight, chances } = forecast(clues, habit);
    const errors = sumByCell(chances, SIZE).map((chance, cell) => Math.abs(chance - exact[cell] / total));
    expect(Math.max(...errors)).toBeLessThan(tolerance);
    expect(Math.abs(weight / total - 1)).toBeLessThan(10 * tolerance);
  },
);
