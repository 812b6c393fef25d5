import { type Cell, columnOf, rowOf } from "@gridplay/core";
import { addOver, byCell, type Position, zeros } from "../positions.ts";

/*
 * To be sure of finding a ship, the shots must cover all of its open positions, and the fewer that takes the
 * better. The best cover is hard to find, so these are cheap ways to tell which cells belong in it.
 */

/** Where an unseen ship of one length could lie. */
export interface OpenPositions {
  readonly size: number;
  readonly length: number;
  readonly positions: readonly Position[];
  /** For each cell, how many of them cover it. */
  readonly counts: Float64Array;
}

/** For each cell, how many of some positions cover it. */
export function countByCell(positions: readonly Position[], size: number): Float64Array {
  const counts = zeros(size);
  for (const { cells } of positions) addOver(counts, cells, 1);
  return counts;
}

/**
 * Every position is cut once by every nth diagonal, where n is its length: for two cells, by one colour of a
 * checkerboard. This gives each cell the weight of the sets of diagonals that it is on. The weights add up
 * to 1, and each cell more that a set needs multiplies its weight by `decay`.
 */
export function diagonalsOf({ size, length, counts }: OpenPositions, decay: number): Float64Array {
  const rising = (cell: Cell): number => (rowOf(cell, size) + columnOf(cell, size)) % length;
  const falling = (cell: Cell): number =>
    length + ((rowOf(cell, size) + size - columnOf(cell, size)) % length);
  const weights = Array<number>(2 * length).fill(1);
  for (let cell = 0; cell < counts.length; cell++)
    if (counts[cell])
      for (const set of [rising(cell), falling(cell)]) weights[set] = (weights[set] ?? 0) * decay;
  const total = weights.reduce((sum, weight) => sum + weight);
  return byCell(size, (cell) =>
    counts[cell] ? ((weights[rising(cell)] ?? 0) + (weights[falling(cell)] ?? 0)) / total : 0,
  );
}

function sumOver(cells: readonly Cell[], values: Float64Array): number {
  let sum = 0;
  for (const cell of cells) sum += values[cell] ?? 0;
  return sum;
}

/**
 * Each position divides one vote among its cells in proportion to their bids, and the votes that a cell gets,
 * or with `squared` their square, are its next bid. Round by round, the votes gather on a few
 * cells that cover every position between them.
 */
export function votesOf(
  open: OpenPositions,
  first: Float64Array,
  rounds: number,
  squared: boolean,
): Float64Array {
  const [bids, votes] = [zeros(open.size), zeros(open.size)];
  votes.set(first);
  for (let round = 0; round < rounds; round++) {
    for (let cell = 0; cell < bids.length; cell++)
      bids[cell] = (votes[cell] ?? 0) * (squared ? (votes[cell] ?? 0) : 1);
    votes.fill(0);
    for (const { cells } of open.positions) {
      const scale = 1 / sumOver(cells, bids);
      for (const cell of cells) votes[cell] = (votes[cell] ?? 0) + (bids[cell] ?? 0) * scale;
    }
  }
  return votes;
}

/** For each cell, the sum of a measure over the other cells of each of its positions: those whose work a miss there does. */
export function sumOverPartners({ size, positions }: OpenPositions, measures: Float64Array): Float64Array {
  const sums = zeros(size);
  for (const { cells } of positions) {
    const total = sumOver(cells, measures);
    for (const cell of cells) sums[cell] = (sums[cell] ?? 0) + total - (measures[cell] ?? 0);
  }
  return sums;
}
