import { type Cell, columnOf, rowOf, type ShipPosition, shipPositions } from "@gridplay/core";
import { ALL_LENGTHS } from "../positions.ts";

/** Two ships share a cell, lie side by side, or meet only at a corner. */
export const OVERLAP = 0;
export const SIDE = 1;
export const CORNER = 2;
const CLEAR = 3;

/** The eight ways to turn and mirror a square map. The first leaves it as it is. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7] as const;

/** A position of a ship, numbered so that a typed array can hold a weight for each. */
export interface Place extends Pick<ShipPosition, "cells" | "orientation"> {
  readonly id: number;
  readonly length: number;
  /** How this meets each other place, by its id. */
  readonly contacts: Uint8Array;
  /** By contact, the ids of the places that this overlaps or touches. */
  readonly near: readonly Uint16Array[];
}

/** Every place on an empty map. */
export interface Places {
  readonly size: number;
  readonly all: readonly Place[];
  readonly byLength: readonly (readonly Place[])[];
  readonly byCell: readonly (readonly Place[])[];
}

const bySize: Places[] = [];

/** The rows, or the columns, from one span to another: 0 if they share one, and 1 if they are neighbours. */
function gap(start: number, end: number, otherStart: number, otherEnd: number): number {
  return Math.max(0, otherStart - end, start - otherEnd);
}

function buildPlaces(size: number): Places {
  const positions = ALL_LENGTHS.flatMap((length) => shipPositions(length, size));
  const boxes = positions.map(({ head, cells }) => {
    const tail = cells.at(-1) ?? head;
    const [top, bottom] = [rowOf(head, size), rowOf(tail, size)];
    return { top, bottom, left: columnOf(head, size), right: columnOf(tail, size) };
  });
  const all = positions.map(({ orientation, cells }, id): Place => {
    const { top = 0, left = 0, bottom = 0, right = 0 } = boxes[id] ?? {};
    const contacts = new Uint8Array(boxes.length).fill(CLEAR);
    const near: number[][] = [[], [], []];
    boxes.forEach((other, otherId) => {
      const rows = gap(top, bottom, other.top, other.bottom);
      const columns = gap(left, right, other.left, other.right);
      if (rows > 1 || columns > 1) return;
      contacts[otherId] = rows + columns;
      near[rows + columns]?.push(otherId);
    });
    const lists = near.map((ids) => Uint16Array.from(ids));
    return { id, orientation, cells, length: cells.length, contacts, near: lists };
  });
  const byLength: Place[][] = [[], ...ALL_LENGTHS.map(() => [])];
  const byCell: Place[][] = Array.from({ length: size * size }, () => []);
  for (const place of all) {
    byLength[place.length]?.push(place);
    for (const cell of place.cells) byCell[cell]?.push(place);
  }
  return { size, all, byLength, byCell };
}

/** The places on a map of this size, worked out once. */
export function placesOn(size: number): Places {
  bySize[size] ??= buildPlaces(size);
  return bySize[size];
}

/** The place that has just these cells, in any order. */
export function placeAt({ byCell }: Places, cells: readonly Cell[]): Place | undefined {
  return byCell[cells[0] ?? -1]?.find(
    (place) => place.length === cells.length && place.cells.every((cell) => cells.includes(cell)),
  );
}

/** How many cells lie between a row or a column and the nearer edge. */
export function depthOf(line: number, size: number): number {
  return Math.min(line, size - 1 - line);
}

export function isOnRim(cell: Cell, size: number): boolean {
  return depthOf(rowOf(cell, size), size) === 0 || depthOf(columnOf(cell, size), size) === 0;
}

/** Where one of the {@link SYMMETRIES} takes a cell. */
export function imageOf(cell: Cell, symmetry: number, size: number): Cell {
  const row = symmetry & 1 ? size - 1 - rowOf(cell, size) : rowOf(cell, size);
  const column = symmetry & 2 ? size - 1 - columnOf(cell, size) : columnOf(cell, size);
  return symmetry & 4 ? column * size + row : row * size + column;
}
