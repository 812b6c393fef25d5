import {
  allCells,
  type BattleshipView,
  type Cell,
  listOf,
  type ShipPosition,
  shipPositions,
  withSurroundings,
} from "@gridplay/core";

/** The cells of one place where a ship could lie, in reading order. */
export type Position = readonly Cell[];

/** The lengths of ship that the computer has tables and weights for. */
export const LENGTHS = [2, 3, 4, 5] as const;

/** Every length that the computer can play with. A ship of one cell is never wounded, and needs no table. */
export const ALL_LENGTHS = [1, ...LENGTHS] as const;

/** A number for each length of ship, indexed by that length. */
export type ByLength = readonly number[];

/** How many ships there are of each length. */
export function countByLength(lengths: readonly number[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const length of lengths) counts[length] = (counts[length] ?? 0) + 1;
  return counts;
}

/** The lengths of the ships in some counts, longest first. */
export function lengthsIn(counts: ByLength): number[] {
  return ALL_LENGTHS.toReversed().flatMap((length) => Array<number>(counts[length] ?? 0).fill(length));
}

interface PositionTable {
  readonly shipPositions: readonly ShipPosition[];
  readonly all: readonly Position[];
  readonly byCell: readonly (readonly Position[])[];
}

/** By the map's size, and then by the ship's length. */
const tables: PositionTable[][] = [];

function buildTable(length: number, size: number): PositionTable {
  const positions = shipPositions(length, size);
  const all = positions.map(({ cells }) => cells);
  return {
    shipPositions: positions,
    all,
    byCell: allCells(size).map((cell) => all.filter((position) => position.includes(cell))),
  };
}

function tableOf(length: number, size: number): PositionTable {
  tables[size] ??= [];
  tables[size][length] ??= buildTable(length, size);
  return tables[size][length];
}

/** Core's `shipPositions`, worked out once. */
export function shipPositionsOf(length: number, size: number): readonly ShipPosition[] {
  return tableOf(length, size).shipPositions;
}

/** The cells of each of those. */
export function positionsOf(length: number, size: number): readonly Position[] {
  return tableOf(length, size).all;
}

/** The positions of a length that cover a cell of an empty map. */
export function positionsThrough(cell: Cell, length: number, size: number): readonly Position[] {
  return tableOf(length, size).byCell[cell] ?? [];
}

/** The numbers that {@link idOf} gives lie below this. */
export const POSITION_IDS = (ALL_LENGTHS.length + 1) << 8;

/** A position's own number on a map of up to 128 cells, for a table to look it up by. */
export function idOf(position: Position): number {
  const head = position[0] ?? 0;
  const isDown = position.length > 1 && position[1] !== head + 1;
  return (position.length << 8) | (Number(isDown) << 7) | head;
}

const rings = new WeakMap<Position, readonly Cell[]>();

/** The cells that touch a position, at a side or a corner. */
export function ringOf(position: Position, size: number): readonly Cell[] {
  let ring = rings.get(position);
  if (ring === undefined) {
    ring = withSurroundings(position, size).filter((cell) => !position.includes(cell));
    rings.set(position, ring);
  }
  return ring;
}

/** `OpenCells` keeps each count of positions in a byte, and has a table entry for every row of this length. */
export const LARGEST_SIZE = 10;

function refuse(what: string): never {
  throw new RangeError(`The computer cannot play ${what}.`);
}

export function checkSize(size: number): void {
  if (size > LARGEST_SIZE) refuse(`on a map of size ${size}: its largest is ${LARGEST_SIZE}`);
}

/** Throws for a game in which the computer's counts would be wrong without any sign of it. */
export function checkSupported({ settings, fleet }: BattleshipView): void {
  checkSize(settings.size);
  const odd = fleet.find(({ length }) => !ALL_LENGTHS.some((known) => known === length));
  if (odd) refuse(`with a ship of length ${odd.length}: it knows ${listOf(ALL_LENGTHS)}`);
}
