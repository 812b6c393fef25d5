import type { Cell } from "@gridplay/core";
import type { Waters } from "../waters.ts";
import { zeros } from "./zeros.ts";

/*
 * To be sure of finding a ship, the shots must cover all of its open berths, and the fewer that takes the
 * better. The best cover is hard to find, so these are cheap ways to tell which cells belong in it.
 */

/** The open berths of one length. */
export interface Quarry {
  readonly size: number;
  readonly length: number;
  /** The cells of one berth after another. */
  readonly parts: readonly Cell[];
  /** The cells that any berth covers. */
  readonly cells: readonly Cell[];
  /** For each cell, how many berths cover it. */
  readonly berths: Float64Array;
}

/** Where an unseen ship of this length could lie. */
export function quarryOf(waters: Waters, length: number): Quarry {
  const parts = waters.partsOfBerths(length);
  const berths = zeros(waters.size);
  const cells: Cell[] = [];
  for (const cell of parts) {
    if (berths[cell] === 0) cells.push(cell);
    berths[cell] = (berths[cell] ?? 0) + 1;
  }
  return { size: waters.size, length, parts, cells, berths };
}

/**
 * Every berth is cut once by every nth diagonal, where n is its length: for two cells, by one colour of a
 * checkerboard. This gives each cell the weight of the sets of diagonals that it is on. The weights add up
 * to 1, and each cell more that a set needs multiplies its weight by `thrift`.
 */
export function diagonalsOf({ size, length, cells }: Quarry, thrift: number): Float64Array {
  const rising = (cell: Cell): number => (((cell / size) | 0) + (cell % size)) % length;
  const falling = (cell: Cell): number => length + ((((cell / size) | 0) + size - (cell % size)) % length);
  const weights = new Float64Array(2 * length).fill(1);
  for (const cell of cells) {
    const up = rising(cell);
    const down = falling(cell);
    weights[up] = (weights[up] ?? 0) * thrift;
    weights[down] = (weights[down] ?? 0) * thrift;
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  const shares = zeros(size);
  for (const cell of cells)
    shares[cell] = ((weights[rising(cell)] ?? 0) + (weights[falling(cell)] ?? 0)) / total;
  return shares;
}

/**
 * Each berth divides one vote among its cells in proportion to their bids, and the votes that a cell gets,
 * or their square if the contest is `keen`, are its next bid. Round by round, the votes gather on a few
 * cells that cover every berth between them.
 */
export function votesOf(
  { size, length, parts, cells }: Quarry,
  first: Float64Array,
  rounds: number,
  keen: boolean,
): Float64Array {
  const bids = zeros(size);
  const votes = zeros(size);
  votes.set(first);
  for (let round = 0; round < rounds; round++) {
    for (const cell of cells) {
      const bid = votes[cell] ?? 0;
      bids[cell] = keen ? bid * bid : bid;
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

/** For each cell, the sum of a measure over the other cells of each of its berths: those whose work a miss there does. */
export function reliefOf(
  { size, length, parts, cells }: Quarry,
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
