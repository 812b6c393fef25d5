import { allCells, type Cell, columnOf, rowOf } from "./cell.ts";

/** Across and down. */
export const ORIENTATIONS = ["horizontal", "vertical"] as const;

/** One of {@link ORIENTATIONS}. */
export type Orientation = (typeof ORIENTATIONS)[number];

/** The other orientation. */
export function turned(orientation: Orientation): Orientation {
  return orientation === "horizontal" ? "vertical" : "horizontal";
}

/** The cells that a ship would cover, cut short where it runs off the map. */
export function spanOf(head: Cell, length: number, orientation: Orientation, size: number): Cell[] {
  const across = orientation === "horizontal";
  const room = size - (across ? columnOf(head, size) : rowOf(head, size));
  return Array.from({ length: Math.min(length, room) }, (_, index) => head + index * (across ? 1 : size));
}

/** One way in which a ship can lie on an empty map. */
export interface ShipPosition {
  readonly head: Cell;
  readonly orientation: Orientation;
  /** In reading order. */
  readonly cells: readonly Cell[];
}

/** Every position of a ship of this length on an empty map: head by head, across before down. A ship of one cell lies across. */
export function shipPositions(length: number, size: number): ShipPosition[] {
  const orientations = length === 1 ? ORIENTATIONS.slice(0, 1) : ORIENTATIONS;
  return allCells(size)
    .flatMap((head) =>
      orientations.map((orientation) => ({
        head,
        orientation,
        cells: spanOf(head, length, orientation, size),
      })),
    )
    .filter(({ cells }) => cells.length === length);
}
