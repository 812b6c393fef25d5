import {
  allCells,
  type BattleshipView,
  type Cell,
  fleetOf,
  listOf,
  type OwnMap,
  type Ship,
  shipAt,
  shipPositions,
  withSurroundings,
} from "@gridplay/core";

/** The cells of one place where a ship could lie, in reading order. */
export type Position = readonly Cell[];

/** The lengths of ship that the computer has tables and weights for. */
export const LENGTHS = [2, 3, 4, 5] as const;

/** Every length that the computer can play with. A ship of one cell is never wounded, and needs no table. */
export const ALL_LENGTHS = [1, ...LENGTHS] as const;

/** `OpenCells` keeps each count of positions in a byte, and has a table entry for every row of this length. */
export const LARGEST_SIZE = 10;

/** The numbers that {@link idOf} gives lie below this. */
export const POSITION_IDS = (ALL_LENGTHS.length + 1) << 8;

/** A number for each length of ship, indexed by that length. */
export type ByLength = readonly number[];

interface PositionTable {
  readonly all: readonly Position[];
  readonly byCell: readonly (readonly Position[])[];
}

/** By the map's size, and then by the ship's length. */
const tables: PositionTable[][] = [];
const rings = new WeakMap<Position, readonly Cell[]>();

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

function tableOf(length: number, size: number): PositionTable {
  tables[size] ??= [];
  if (tables[size][length] === undefined) {
    const all = shipPositions(length, size).map(({ cells }) => cells);
    const byCell = allCells(size).map((cell) => all.filter((position) => position.includes(cell)));
    tables[size][length] = { all, byCell };
  }
  return tables[size][length];
}

/** The positions of a length on an empty map. */
export function positionsOf(length: number, size: number): readonly Position[] {
  return tableOf(length, size).all;
}

/** The positions of a length that cover a cell of an empty map. */
export function positionsThrough(cell: Cell, length: number, size: number): readonly Position[] {
  return tableOf(length, size).byCell[cell] ?? [];
}

/** Whether a position runs down the map. One of a single cell does not. */
function isDown(position: Position): boolean {
  return position.length > 1 && position[1] !== (position[0] ?? 0) + 1;
}

/** The fleet of some settings, with each ship on its position. */
export function shipsOn(layout: readonly Position[], settings: OwnMap["settings"]): Ship[] {
  return fleetOf(settings).map((hull, index) => {
    const position = layout[index] ?? [];
    return shipAt(hull, position[0] ?? 0, isDown(position) ? "vertical" : "horizontal", settings);
  });
}

/** A position's own number on a map of up to 128 cells, for a table to look it up by. */
export function idOf(position: Position): number {
  return (position.length << 8) | (Number(isDown(position)) << 7) | (position[0] ?? 0);
}

/** The cells that touch a position, at a side or a corner. */
export function ringOf(position: Position, size: number): readonly Cell[] {
  let ring = rings.get(position);
  if (ring === undefined) {
    ring = withSurroundings(position, size).filter((cell) => !position.includes(cell));
    rings.set(position, ring);
  }
  return ring;
}

/** Adds an amount to the value of each of some cells. */
export function addOver(values: Float64Array, cells: readonly Cell[], amount: number): void {
  for (const cell of cells) values[cell] = (values[cell] ?? 0) + amount;
}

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
