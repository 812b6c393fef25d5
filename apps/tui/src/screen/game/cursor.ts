import { type Cell, columnOf, rowOf } from "@gridplay/core";

/** Where a key takes a cursor on a square grid. It stops at the edges. */
export function moveCursor(cell: Cell, key: string, size: number): Cell {
  const across = { left: -1, right: 1, home: -size, end: size }[key] ?? 0;
  const down = { up: -1, down: 1 }[key] ?? 0;
  const within = (index: number): number => Math.max(0, Math.min(index, size - 1));
  return within(rowOf(cell, size) + down) * size + within(columnOf(cell, size) + across);
}
