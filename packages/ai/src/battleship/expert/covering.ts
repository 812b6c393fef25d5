import type { Cell } from "@gridplay/core";
import { type OpenCells, zeros } from "../open-cells.ts";

/*
 * To be sure of finding a ship, the shots must cover all of its open positions, and the fewer that takes the
 * better. The best cover is hard to find, so these are cheap ways to tell which cells belong in it.
 */

/** The open positions of one length. */
interface OpenPositions {
  readonly size: number;
  readonly length: number;
  /** The cells of one position after another. */
  readonly parts: readonly Cell[];
  /** The cells that any position covers. */
  readonly cells: readonly Cell[];
  /** For each cell, how many positions cover it. */
  readonly positions: Float64Array;
}

/** Where an unseen ship of this length could lie. */
export function openPositionsOf(open: OpenCells, length: number): OpenPositions {
  const parts = open.cellsOfPositions(length);
  const positions = zeros(open.size);
  const cells: Cell[] = [];
  for (const cell of parts) {
    if (positions[cell] === 0) cells.push(cell);
    positions[cell] = (positions[cell] ?? 0) + 1;
  }
  return { size: open.size, length, parts, cells, positions };
}

/**
 * Every position is cut once by every nth diagonal, where n is its length: for two cells, by one colour of a
 * checkerboard. This gives each cell the weight of the sets of diagonals that it is on. The weights add up
 * to 1, and each cell more that a set needs multiplies its weight by `decay`.
 */
export function diagonalsOf({ size, length, cells }: OpenPositions, decay: number): Float64Array {
  const rising = (cell: Cell): number => (((cell / size) | 0) + (cell % size)) % length;
  const falling = (cell: Cell): number => length + ((((cell / size) | 0) + size - (cell % size)) % length);
  const weights = new Float64Array(2 * length).fill(1);
  for (const cell of cells) {
    const up = rising(cell);
    const down = falling(cell);
    weights[up] = (weights[up] ?? 0) * decay;
    weights[down] = (weights[down] ?? 0) * decay;
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  const shares = zeros(size);
  for (const cell of cells)
    shares[cell] = ((weights[rising(cell)] ?? 0) + (weights[falling(cell)] ?? 0)) / total;
  return shares;
}

/**
 * Each position divides one vote among its cells in proportion to their bids, and the votes that a cell gets,
 * or with `squared` their square, are its next bid. Round by round, the votes gather on a few
 * cells that cover every position between them.
 */
export function votesOf(
  { size, length, parts, cells }: OpenPositions,
  first: Float64Array,
  rounds: number,
  squared: boolean,
): Float64Array {
  const bids = zeros(size);
  const votes = zeros(size);
  votes.set(first);
  for (let round = 0; round < rounds; round++) {
    for (const cell of cells) {
      const bid = votes[cell] ?? 0;
      bids[cell] = squared ? bid * bid : bid;
      votes[cell] = 0;
    }
    for (let head = 0; head < parts.length; head += length) {
      let total = 0;
      for (let part = head; part < head + length; part++) total += bids[parts[part] ?? 0] ?? 0;
      const scale = 1 / total;
      for (let part = head; part < head + length; part++) {
        const cell = parts[part] ?? 0;
        votes[cell] = (votes[cell] ?? 0) + (bids[cell] ?? 0) * scale;
      }
    }
  }
  return votes;
}

/** For each cell, the sum of a measure over the other cells of each of its positions: those whose work a miss there does. */
export function sumOverPartners(
  { size, length, parts, cells }: OpenPositions,
  measure: (cell: Cell) => number,
): Float64Array {
  const measures = zeros(size);
  for (const cell of cells) measures[cell] = measure(cell);
  const relief = zeros(size);
  for (let head = 0; head < parts.length; head += length) {
    let total = 0;
    for (let part = head; part < head + length; part++) total += measures[parts[part] ?? 0] ?? 0;
    for (let part = head; part < head + length; part++) {
      const cell = parts[part] ?? 0;
      relief[cell] = (relief[cell] ?? 0) + total - (measures[cell] ?? 0);
    }
  }
  return relief;
}
