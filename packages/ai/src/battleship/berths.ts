import { allCells, type Cell } from "@gridplay/core";

/** The cells of one place where a ship could lie, in reading order. */
export type Berth = readonly Cell[];

/** Every length that a ship can have. */
export const LENGTHS = [2, 3, 4, 5] as const;

/** A number for each length of ship, indexed by that length. */
export type ByLength = readonly number[];

/** How many ships there are of each length. */
export function tallyLengths(lengths: readonly number[]): number[] {
  const tally = [0, 0, 0, 0, 0, 0];
  for (const length of lengths) tally[length] = (tally[length] ?? 0) + 1;
  return tally;
}

/** The lengths of the ships in a tally, longest first. */
export function lengthsIn(tally: ByLength): number[] {
  return LENGTHS.toReversed().flatMap((length) => Array<number>(tally[length] ?? 0).fill(length));
}

interface Atlas {
  readonly all: readonly Berth[];
  readonly byCell: readonly (readonly Berth[])[];
}

const atlases = new Map<number, Atlas>();

function drawAtlas(length: number, size: number): Atlas {
  const all: Berth[] = [];
  for (const head of allCells(size)) {
    const steps = allCells(size).slice(0, length);
    if ((head % size) + length <= size) all.push(steps.map((step) => head + step));
    if (head + (length - 1) * size < size * size) all.push(steps.map((step) => head + step * size));
  }
  return { all, byCell: allCells(size).map((cell) => all.filter((berth) => berth.includes(cell))) };
}

function atlasOf(length: number, size: number): Atlas {
  const shape = size * size + length;
  const known = atlases.get(shape);
  if (known !== undefined) return known;
  const atlas = drawAtlas(length, size);
  atlases.set(shape, atlas);
  return atlas;
}

/** Every berth of a length on an empty map. */
export function berthsOf(length: number, size: number): readonly Berth[] {
  return atlasOf(length, size).all;
}

/** The berths of a length that cover a cell of an empty map. */
export function berthsThrough(cell: Cell, length: number, size: number): readonly Berth[] {
  return atlasOf(length, size).byCell[cell] ?? [];
}
