import {
  allCells,
  type BattleshipView,
  type Cell,
  columnOf,
  fleetOf,
  listOf,
  type OwnMap,
  rowOf,
  type Ship,
  type ShipPosition,
  shipAt,
  shipPositions,
  withSurroundings,
} from "@gridplay/core";

/** The lengths of ship that the computer has weights for. */
export const LENGTHS = [2, 3, 4, 5] as const;
/** Every length that the computer can play with. A ship of one cell is never wounded, and needs no weights. */
export const ALL_LENGTHS = [1, ...LENGTHS] as const;
/** The largest map that the computer's tables have room for. */
export const LARGEST_SIZE = 10;

/** Two ships share a cell, lie side by side, meet only at a corner, or lie apart. */
export const CONTACTS = { overlap: 0, side: 1, corner: 2, none: 3 };

/** One place where a ship could lie. There is one object for each, so positions can be compared with `===`. */
export interface Position extends ShipPosition {
  /** Its number among all positions of the map, so that a typed array can hold a value for each. */
  readonly id: number;
  /** Its number among those of its length. */
  readonly index: number;
  readonly length: number;
  /** The cells that touch it, at a side or a corner. */
  readonly ring: readonly Cell[];
  /** By id: how it meets each position, as one of {@link CONTACTS}. */
  readonly contacts: Uint8Array;
  /** By contact: the ids of the positions that it overlaps or touches. */
  readonly near: readonly Uint16Array[];
}

/** A number for each length of ship, indexed by that length. */
export type ByLength = readonly number[];

/** Every position on an empty map. */
interface Positions {
  readonly all: readonly Position[];
  readonly byLength: readonly (readonly Position[])[];
  /** By length, and then by a cell that they cover. */
  readonly through: readonly (readonly (readonly Position[])[])[];
}

const bySize: Positions[] = [];
let pool = { buffer: new ArrayBuffer(0), used: 0 };

function listPositions(size: number): Positions {
  const boxes = ALL_LENGTHS.flatMap((length) =>
    shipPositions(length, size).map((position, index) => {
      const { head, cells } = position;
      const tail = cells.at(-1) ?? head;
      const [top, bottom] = [rowOf(head, size), rowOf(tail, size)];
      return { position, index, top, bottom, left: columnOf(head, size), right: columnOf(tail, size) };
    }),
  );
  const all = boxes.map(({ position: { head, orientation, cells }, index, ...box }, id): Position => {
    const contacts = new Uint8Array(boxes.length).fill(CONTACTS.none);
    const ids: number[][] = [[], [], []];
    boxes.forEach((other, otherId) => {
      // Each of these is 0 if the two share a line, and 1 if they are on neighbouring lines.
      const rows = Math.max(0, other.top - box.bottom, box.top - other.bottom);
      const columns = Math.max(0, other.left - box.right, box.left - other.right);
      if (rows > 1 || columns > 1) return;
      contacts[otherId] = rows + columns;
      ids[rows + columns]?.push(otherId);
    });
    const ring = withSurroundings(cells, size).filter((cell) => !cells.includes(cell));
    const near = ids.map((list) => Uint16Array.from(list));
    return { head, orientation, cells, id, index, length: cells.length, ring, contacts, near };
  });
  const byLength = [0, ...ALL_LENGTHS].map((length) => all.filter((position) => position.length === length));
  const through = byLength.map((positions) =>
    allCells(size).map((cell) => positions.filter(({ cells }) => cells.includes(cell))),
  );
  return { all, byLength, through };
}

/** The positions on a map of this size, worked out once. */
export function positionsOn(size: number): Positions {
  bySize[size] ??= listPositions(size);
  return bySize[size];
}

/** The positions of a length on an empty map. */
export function positionsOf(length: number, size: number): readonly Position[] {
  return positionsOn(size).byLength[length] ?? [];
}

/** The positions of a length that cover a cell of an empty map. */
export function positionsThrough(cell: Cell, length: number, size: number): readonly Position[] {
  return positionsOn(size).through[length]?.[cell] ?? [];
}

/** The position that has just these cells, in any order. */
export function positionAt(cells: readonly Cell[], size: number): Position | undefined {
  return positionsThrough(cells[0] ?? -1, cells.length, size).find((position) =>
    position.cells.every((cell) => cells.includes(cell)),
  );
}

/** By length, the positions that lie wholly on some cells. */
export function positionsWithin(cells: readonly Cell[], size: number): Position[][] {
  const isWithin = Array<boolean>(size * size).fill(false);
  for (const cell of cells) isWithin[cell] = true;
  const isIn = (cell: Cell): boolean => isWithin[cell] === true;
  return positionsOn(size).byLength.map((positions) =>
    positions.filter((position) => position.cells.every(isIn)),
  );
}

/** Whether a ship can lie here with some others on the map. */
export function fitsBeside({ contacts }: Position, ships: readonly Position[], touch: boolean): boolean {
  const closest = touch ? CONTACTS.side : CONTACTS.none;
  for (const { id } of ships) if ((contacts[id] ?? 0) < closest) return false;
  return true;
}

/** The fleet of some settings, with each ship on its position. */
export function shipsOn(layout: readonly Position[], settings: OwnMap["settings"]): Ship[] {
  return fleetOf(settings).flatMap((hull, ship) =>
    layout[ship] ? shipAt(hull, layout[ship].head, layout[ship].orientation, settings) : [],
  );
}

/** How many ships there are of each length. */
export function countByLength(lengths: readonly number[]): number[] {
  return [0, ...ALL_LENGTHS].map((length) => lengths.filter((ship) => ship === length).length);
}

/** A zero for each cell of a map. The lists are cut from a large buffer, because a new buffer is slow to get. */
export function zeros(size: number): Float64Array {
  const bytes = size * size * Float64Array.BYTES_PER_ELEMENT;
  if (pool.used + bytes > pool.buffer.byteLength) pool = { buffer: new ArrayBuffer(100 * bytes), used: 0 };
  pool.used += bytes;
  return new Float64Array(pool.buffer, pool.used - bytes, size * size);
}

/** A value for each cell of a map. */
export function byCell(size: number, valueAt: (cell: Cell) => number): Float64Array {
  const values = zeros(size);
  for (let cell = 0; cell < values.length; cell++) values[cell] = valueAt(cell);
  return values;
}

/** Adds an amount to the value of each of some cells. */
export function addOver(values: Float64Array, cells: readonly Cell[], amount: number): void {
  for (const cell of cells) values[cell] = (values[cell] ?? 0) + amount;
}

/** For each cell, the sum of the values of the positions that cover it. */
export function sumByCell(byId: Float64Array, size: number): Float64Array {
  const sums = zeros(size);
  for (const { id, cells } of positionsOn(size).all) if (byId[id]) addOver(sums, cells, byId[id]);
  return sums;
}

/** Throws for a game in which the computer's counts would be wrong without any sign of it. */
export function checkSupported({ settings: { size }, fleet }: BattleshipView): void {
  const cannot = (what: string): Error => new RangeError(`The computer cannot play ${what}.`);
  if (size > LARGEST_SIZE) throw cannot(`on a map of size ${size}: its largest is ${LARGEST_SIZE}`);
  const odd = fleet.find(({ length }) => !ALL_LENGTHS.some((known) => known === length));
  if (odd) throw cannot(`with a ship of length ${odd.length}: it knows ${listOf(ALL_LENGTHS)}`);
}
