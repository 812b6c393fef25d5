import { type Cell, columnOf, rowOf } from "@gridplay/core";
import { LENGTHS } from "../positions.ts";
import { countByCell, diagonalsOf, type OpenPositions, sumOverPartners, votesOf } from "./covering.ts";
import type { Estimate } from "./estimate.ts";

/** What the networks are told of a cell, in the order of the weights in each of their rows. */
export const FEATURE_NAMES = [
  "bias", // always 1
  "relativeChance", // the chance of a hit, as a share of the best
  "onBestDiagonals", // how far it lies on the diagonals that cover the sought ship in the fewest shots
  "chance", // the chance of a hit
  "woundedChance", // of a hit on a wounded ship
  "sinkingChance", // of sinking a ship
  "hitsBeyond", // the further hits that a hit should lead to
  "twosThrough", // the positions through it of an unseen ship of two cells
  "threesThrough", // of three
  "foursThrough", // of four
  "fivesThrough", // of five
  "bothWays", // the sought ship's positions through it, across or down, whichever are fewer
  "onGoodDiagonals", // as `onBestDiagonals`, with more weight on the runners-up
  "earlyVotes", // its votes for each position through it, after one round of `votesOf`
  "lateVotes", // after four rounds
  "relativeLateVotes", // those votes as a share of the most
  "squaredVotes", // after two rounds of squared bids
  "settledVotes", // after four of those
  "relativeSettledVotes", // those votes as a share of the most
  "relief", // the votes of the cells whose work a miss here does
  "spared", // the cells on the best diagonals that a miss here leaves nothing to do
  "secondVotes", // its votes for the next longer ship, as a share of the most
  "onSecondDiagonals", // how far it lies on that ship's best diagonals
  "openSides", // the unshot cells beside it
  "openCorners", // at its corners
  "openTwoAway", // two away in a line
  "openKnightsMove", // a knight's move away
  "openTwoDiagonal", // two away on a diagonal
  "openThreeAway", // three away in a line
  "room", // all open positions of the sought ship
  "soughtLength", // its length: the shortest that is unseen
  "anyTwos", // whether a ship of two cells is unseen
  "unseenTwos", // how many are
  "unseenThrees", // how many of three cells
  "unseenLonger", // how many longer ones
  "fewness", // higher as fewer ships are unseen
  "bestLead", // the best chance of hitting a wounded ship anywhere
  "woundsBeside", // the wounds beside it
  "woundsTwoAway", // two away in a line
] as const;

/** One of {@link FEATURE_NAMES}. */
export type FeatureName = (typeof FEATURE_NAMES)[number];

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

/** Tells how many of some cells lie `near` lines from a cell one way, and `far` the other, up to three. */
function countAround(
  cell: Cell,
  cells: readonly Cell[],
  size: number,
): (near: number, far: number) => number {
  const counts = new Uint8Array(16);
  for (const other of cells) {
    const rows = Math.abs(rowOf(other, size) - rowOf(cell, size));
    const columns = Math.abs(columnOf(other, size) - columnOf(cell, size));
    const distance = 4 * Math.max(rows, columns) + Math.min(rows, columns);
    if (distance < counts.length) counts[distance] = (counts[distance] ?? 0) + 1;
  }
  return (near, far) => counts[4 * far + near] ?? 0;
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
      : chance.map((hit, cell) => hit * (1 + DIAGONAL_PROMISE * (strict[cell] ?? 0)));
  const least = peakOf(promise, unshot) * SHORTLIST[task];
  const cells = unshot.filter((cell) => (promise[cell] ?? 0) >= least);
  if (cells.length === 1) return { task, cells, features: [] };

  const loose = diagonalsOf(target, 0.75);
  const early = votesOf(target, counts, 1, false);
  const late = votesOf(target, early, 3, false);
  const seeds = counts.map((count, cell) => count * (1 + 0.6 * (strict[cell] ?? 0)));
  const squared = votesOf(target, seeds, 2, true);
  const settled = votesOf(target, squared, 2, true);
  const burdens = counts.map((count, cell) => (settled[cell] ?? 0) / (count * count));
  const relief = sumOverPartners(target, burdens);
  const lastChances = counts.map((count, cell) => (count === 1 ? (strict[cell] ?? 0) : 0));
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
    const sought = Math.min(1, unseen[length] ?? 0) / (2 * length);
    return openPositionsOf(estimate, length).counts.map((count) => count * sought);
  });
  const horizontal = positions.filter(({ orientation }) => orientation === "horizontal");
  const acrossCounts = countByCell(horizontal, size);

  const features = cells.map((cell) => {
    const count = counts[cell] || 1;
    const across = acrossCounts[cell] ?? 0;
    const [openAt, woundsAt] = [countAround(cell, open, size), countAround(cell, wounds, size)];
    const shot: Record<FeatureName, number> = {
      bias: 1,
      relativeChance: (chance[cell] ?? 0) / best,
      onBestDiagonals: strict[cell] ?? 0,
      chance: 2 * (chance[cell] ?? 0),
      woundedChance: 2 * (wounded[cell] ?? 0),
      sinkingChance: 2 * (sinking[cell] ?? 0),
      hitsBeyond: beyond[cell] ?? 0,
      twosThrough: through[0]?.[cell] ?? 0,
      threesThrough: through[1]?.[cell] ?? 0,
      foursThrough: through[2]?.[cell] ?? 0,
      fivesThrough: through[3]?.[cell] ?? 0,
      bothWays: Math.min(across, count - across) / shortest,
      onGoodDiagonals: loose[cell] ?? 0,
      earlyVotes: (early[cell] ?? 0) / count,
      lateVotes: (late[cell] ?? 0) / count,
      relativeLateVotes: (late[cell] ?? 0) / latePeak,
      squaredVotes: (squared[cell] ?? 0) / count,
      settledVotes: (settled[cell] ?? 0) / count,
      relativeSettledVotes: (settled[cell] ?? 0) / settledPeak,
      relief: relief[cell] ?? 0,
      spared: spared[cell] ?? 0,
      secondVotes: (secondVotes[cell] ?? 0) / secondPeak,
      onSecondDiagonals: secondDiagonals[cell] ?? 0,
      openSides: openAt(0, 1) / 4,
      openCorners: openAt(1, 1) / 4,
      openTwoAway: openAt(0, 2) / 4,
      openKnightsMove: openAt(1, 2) / 8,
      openTwoDiagonal: openAt(2, 2) / 4,
      openThreeAway: openAt(0, 3) / 4,
      room: positions.length / 100,
      soughtLength: shortest / 4,
      anyTwos: Math.min(1, twos),
      unseenTwos: twos / 3,
      unseenThrees: threes / 2,
      unseenLonger: (fours + fives) / 2,
      fewness: 1 / (1 + twos + threes + fours + fives),
      bestLead: lead,
      woundsBeside: woundsAt(0, 1),
      woundsTwoAway: woundsAt(0, 2),
    };
    return FEATURE_NAMES.map((name) => shot[name]);
  });
  return { task, cells, features };
}
