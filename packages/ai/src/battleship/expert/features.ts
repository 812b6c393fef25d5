import type { Cell } from "@gridplay/core";
import { LENGTHS } from "../berths.ts";
import { diagonalsOf, quarryOf, reliefOf, votesOf } from "./covering.ts";
import { type Outlook, zeros } from "./outlook.ts";

/** The expert hunts for a ship that it has not found, or chases one that it has wounded. */
export type Task = "hunt" | "chase";

/** The shots worth weighing, each described by a list of numbers from about 0 to 1. */
export interface Choice {
  readonly task: Task;
  readonly cells: readonly Cell[];
  readonly features: readonly (readonly number[])[];
}

/** How many numbers describe a shot. */
export const FEATURES = 33;

/** A wound that is less likely than this to lead anywhere probably belongs to a wreck. */
const WORTH_CHASING = 0.15;
/** A cell is weighed only if its chance is at least this share of the best. */
const SHORTLIST: Record<Task, number> = { hunt: 0.45, chase: 0.2 };
const CERTAIN = 1 - 1e-9;
/** A ship that is less likely than this to be unseen is not planned for. */
const WORTH_HUNTING = 0.35;

function peakOf(values: Float64Array, cells: readonly Cell[]): number {
  let peak = Number.MIN_VALUE;
  for (const cell of cells) peak = Math.max(peak, values[cell] ?? 0);
  return peak;
}

/** Describes each cell by its part in covering the two shortest kinds of unseen ship. */
function describeCovering(outlook: Outlook): (cell: Cell) => number[] {
  const { unseen, unshot, waters } = outlook;
  const [shortest = 0, next = shortest] = LENGTHS.filter((length) => (unseen[length] ?? 0) > WORTH_HUNTING);
  const quarry = quarryOf(outlook, shortest || 5);
  const { size, length, berths } = quarry;
  const strict = diagonalsOf(quarry, 0.3);
  const loose = diagonalsOf(quarry, 0.75);
  const early = votesOf(quarry, berths, 1, false);
  const late = votesOf(quarry, early, 6, false);
  const seeds = zeros(size);
  for (const cell of quarry.cells) seeds[cell] = (berths[cell] ?? 0) * (1 + 0.6 * (strict[cell] ?? 0));
  const keen = votesOf(quarry, seeds, 2, true);
  const settled = votesOf(quarry, keen, 3, true);
  const relief = reliefOf(quarry, (cell) => {
    const count = berths[cell] ?? 1;
    return (settled[cell] ?? 0) / (count * count);
  });
  const spared = reliefOf(quarry, (cell) => (berths[cell] === 1 ? (strict[cell] ?? 0) : 0));
  const second = next === shortest ? quarry : quarryOf(outlook, next);
  const secondVotes = votesOf(second, second.berths, 2, true);
  const secondDiagonals = diagonalsOf(second, 0.6);
  const [latePeak, settledPeak, secondPeak] = [
    peakOf(late, unshot),
    peakOf(settled, unshot),
    peakOf(secondVotes, unshot),
  ];
  const room = quarry.parts.length / length / 100;

  return (cell) => {
    const count = berths[cell] || 1;
    return [
      (berths[cell] ?? 0) / (2 * length),
      Math.min(waters.across(cell, length), waters.down(cell, length)) / length,
      strict[cell] ?? 0,
      loose[cell] ?? 0,
      (early[cell] ?? 0) / count,
      (late[cell] ?? 0) / count,
      (late[cell] ?? 0) / latePeak,
      (keen[cell] ?? 0) / count,
      (settled[cell] ?? 0) / count,
      (settled[cell] ?? 0) / settledPeak,
      relief[cell] ?? 0,
      spared[cell] ?? 0,
      (secondVotes[cell] ?? 0) / secondPeak,
      secondDiagonals[cell] ?? 0,
      room,
      shortest === 2 ? 1 : 0,
    ];
  };
}

/** The shots that the expert chooses among. A sure hit comes first: it costs nothing and may teach something. */
export function choiceOf(outlook: Outlook): Choice {
  const { unshot, unseen, coverage, chance, wounded, sinking, beyond, waters } = outlook;
  const lead = peakOf(wounded, unshot);
  const task = lead > WORTH_CHASING ? "chase" : "hunt";
  const promise = task === "chase" ? wounded : chance;
  const least = lead > CERTAIN ? CERTAIN : peakOf(promise, unshot) * SHORTLIST[task];
  const cells = unshot.filter((cell) => (promise[cell] ?? 0) >= least);
  if (lead > CERTAIN || cells.length === 1) return { task, cells, features: [] };

  const best = peakOf(chance, unshot);
  const [, , twos = 0, threes = 0, fours = 0, fives = 0] = unseen;
  const cover = (length: number): ((cell: Cell) => number) => {
    const shares = coverage[length] ?? zeros(outlook.size);
    const scale = Math.min(1, unseen[length] ?? 0) / Math.max(1e-9, peakOf(shares, unshot));
    return (cell) => (shares[cell] ?? 0) * scale;
  };
  const [two, three, four, five] = [cover(2), cover(3), cover(4), cover(5)];
  const covering = describeCovering(outlook);
  const features = cells.map((cell) => {
    const row = covering(cell);
    row.push(
      (chance[cell] ?? 0) / best,
      2 * (chance[cell] ?? 0),
      2 * (wounded[cell] ?? 0),
      2 * (sinking[cell] ?? 0),
      beyond[cell] ?? 0,
      two(cell),
      three(cell),
      four(cell),
      five(cell),
      (waters.openAround(cell, 0, 1) + waters.openAround(cell, 1, 0)) / 4,
      waters.openAround(cell, 1, 1) / 4,
      (waters.openAround(cell, 0, 2) + waters.openAround(cell, 2, 0)) / 4,
      (waters.openAround(cell, 1, 2) + waters.openAround(cell, 2, 1)) / 8,
      twos / 3,
      threes / 2,
      (fours + fives) / 2,
      1 / (1 + twos + threes + fours + fives),
    );
    return row;
  });
  return { task, cells, features };
}
