import { type Cell, columnOf, rowOf } from "@gridplay/core";
import { addOver, byCell, LENGTHS, zeros } from "../positions.ts";
import { countBits } from "../room.ts";
import { countByCell, diagonalsOf, type OpenPositions, sumOverPartners, votesOf } from "./covering.ts";
import type { Estimate } from "./estimate.ts";

/** The expert chases a wounded ship, or else looks for a two-cell ship, or else for the longer ones. */
export type Task = "chase" | "findShort" | "findLong";

/** The shots worth weighing, each described by a list of numbers from about 0 to 1. */
export interface Candidates {
  readonly task: Task;
  readonly cells: readonly Cell[];
  /** Empty if there is nothing to weigh. */
  readonly features: readonly (readonly number[])[];
}

/** A wound that is less likely than this to lead anywhere probably belongs to a wreck. */
const WORTH_CHASING = 0.15;
/** A ship that is less likely than this to be unseen is not planned for. */
const WORTH_HUNTING = 0.35;
/** A cell is weighed only if its promise is at least this share of the best. */
const SHORTLIST: Record<Task, number> = { chase: 0.15, findShort: 0.62, findLong: 0.62 };
/** How much more a cell promises for lying on the best diagonals. */
const DIAGONAL_PROMISE = 0.3;
const CERTAIN = 1 - 1e-9;

function peakOf(values: Float64Array, cells: readonly Cell[]): number {
  let peak = Number.MIN_VALUE;
  for (const cell of cells) peak = Math.max(peak, values[cell] ?? 0);
  return peak;
}

/** Tells how many of some cells lie `near` lines from a cell one way, and `far` the other. A row is kept as its bits. */
function countAround(
  cells: readonly Cell[],
  size: number,
): (cell: Cell, near: number, far: number) => number {
  const lines = Array<number>(size).fill(0);
  for (const cell of cells)
    lines[rowOf(cell, size)] = (lines[rowOf(cell, size)] ?? 0) | (1 << columnOf(cell, size));
  const at = (cell: Cell, rows: number, columns: number): number => {
    const [row, bit] = [rowOf(cell, size), 1 << columnOf(cell, size)];
    const sides = (bit << columns) | (bit >> columns);
    const above = row >= rows ? (lines[row - rows] ?? 0) : 0;
    return countBits(above & sides) + (rows > 0 ? countBits((lines[row + rows] ?? 0) & sides) : 0);
  };
  return (cell, near, far) => at(cell, near, far) + (near === far ? 0 : at(cell, far, near));
}

function openPositionsOf({ size, positions: byLength }: Estimate, length: number): OpenPositions {
  const positions = byLength[length] ?? [];
  return { size, length, positions, counts: countByCell(positions, size) };
}

/** The shots that the expert chooses among. A sure hit comes first: it costs nothing and may teach something. */
export function candidatesOf(estimate: Estimate): Candidates {
  const { size, unshot, unseen, chance, wounded, sinking, beyond, open, wounds } = estimate;
  const lead = peakOf(wounded, unshot);
  if (lead > CERTAIN)
    return { task: "chase", cells: unshot.filter((cell) => (wounded[cell] ?? 0) > CERTAIN), features: [] };

  const [shortest = 5, next = shortest] = LENGTHS.filter((length) => (unseen[length] ?? 0) > WORTH_HUNTING);
  const task = lead > WORTH_CHASING ? "chase" : shortest === 2 ? "findShort" : "findLong";
  const target = openPositionsOf(estimate, shortest);
  const { positions, counts } = target;
  const strict = diagonalsOf(target, 0.3);
  const promise =
    task === "chase"
      ? wounded
      : byCell(size, (cell) => (chance[cell] ?? 0) * (1 + DIAGONAL_PROMISE * (strict[cell] ?? 0)));
  const least = peakOf(promise, unshot) * SHORTLIST[task];
  const cells = unshot.filter((cell) => (promise[cell] ?? 0) >= least);
  if (cells.length === 1) return { task, cells, features: [] };

  const loose = diagonalsOf(target, 0.75);
  const early = votesOf(target, counts, 1, false);
  const late = votesOf(target, early, 3, false);
  const seeds = byCell(size, (cell) => (counts[cell] ?? 0) * (1 + 0.6 * (strict[cell] ?? 0)));
  const squared = votesOf(target, seeds, 2, true);
  const settled = votesOf(target, squared, 2, true);
  const burdens = byCell(size, (cell) => (settled[cell] ?? 0) / ((counts[cell] ?? 1) * (counts[cell] ?? 1)));
  const relief = sumOverPartners(target, burdens);
  const lastChances = byCell(size, (cell) => (counts[cell] === 1 ? (strict[cell] ?? 0) : 0));
  const spared = sumOverPartners(target, lastChances);
  const second = openPositionsOf(estimate, next);
  const secondVotes = votesOf(second, second.counts, 2, true);
  const secondDiagonals = diagonalsOf(second, 0.6);
  const best = peakOf(chance, unshot);
  const latePeak = peakOf(late, unshot);
  const settledPeak = peakOf(settled, unshot);
  const secondPeak = peakOf(secondVotes, unshot);
  const [, , twos = 0, threes = 0, fours = 0, fives = 0] = unseen;
  const through = LENGTHS.map((length) => {
    const sums = zeros(size);
    const sought = Math.min(1, unseen[length] ?? 0) / (2 * length);
    if (sought > 0) for (const { cells } of estimate.positions[length] ?? []) addOver(sums, cells, sought);
    return sums;
  });
  const horizontal = positions.filter(({ orientation }) => orientation === "horizontal");
  const [openAt, woundsAt] = [countAround(open, size), countAround(wounds, size)];
  const acrossCounts = countByCell(horizontal, size);

  const features = cells.map((cell) => {
    const count = counts[cell] || 1;
    const across = acrossCounts[cell] ?? 0;
    // What the networks are told of a cell, in the order of the weights in each of their rows.
    return Object.values({
      bias: 1,
      relativeChance: (chance[cell] ?? 0) / best,
      onBestDiagonals: strict[cell] ?? 0, // those that cover the sought ship in the fewest shots
      chance: 2 * (chance[cell] ?? 0), // of a hit
      woundedChance: 2 * (wounded[cell] ?? 0), // of a hit on a wounded ship
      sinkingChance: 2 * (sinking[cell] ?? 0),
      hitsBeyond: beyond[cell] ?? 0, // the further hits that a hit should lead to
      twosThrough: through[0]?.[cell] ?? 0, // the positions through it of an unseen ship of that length
      threesThrough: through[1]?.[cell] ?? 0,
      foursThrough: through[2]?.[cell] ?? 0,
      fivesThrough: through[3]?.[cell] ?? 0,
      bothWays: Math.min(across, count - across) / shortest, // its positions across or down, whichever are fewer
      onGoodDiagonals: loose[cell] ?? 0, // the same, with more weight on the runners-up
      earlyVotes: (early[cell] ?? 0) / count, // for each position through it
      lateVotes: (late[cell] ?? 0) / count,
      relativeLateVotes: (late[cell] ?? 0) / latePeak,
      squaredVotes: (squared[cell] ?? 0) / count,
      settledVotes: (settled[cell] ?? 0) / count,
      relativeSettledVotes: (settled[cell] ?? 0) / settledPeak,
      relief: relief[cell] ?? 0, // the votes of the cells whose work a miss here does
      spared: spared[cell] ?? 0, // the cells on the best diagonals that a miss here leaves nothing to do
      secondVotes: (secondVotes[cell] ?? 0) / secondPeak, // for the next longer ship
      onSecondDiagonals: secondDiagonals[cell] ?? 0,
      openSides: openAt(cell, 0, 1) / 4, // how many cells there are unshot
      openCorners: openAt(cell, 1, 1) / 4,
      openTwoAway: openAt(cell, 0, 2) / 4,
      openKnightsMove: openAt(cell, 1, 2) / 8,
      openTwoDiagonal: openAt(cell, 2, 2) / 4,
      openThreeAway: openAt(cell, 0, 3) / 4,
      room: positions.length / 100, // all open positions of the sought ship
      soughtLength: shortest / 4, // the shortest that is unseen
      anyTwos: Math.min(1, twos),
      unseenTwos: twos / 3,
      unseenThrees: threes / 2,
      unseenLonger: (fours + fives) / 2,
      fewness: 1 / (1 + twos + threes + fours + fives),
      bestLead: lead, // the best chance of hitting a wounded ship anywhere
      woundsBeside: woundsAt(cell, 0, 1),
      woundsTwoAway: woundsAt(cell, 0, 2),
    });
  });
  return { task, cells, features };
}
