import type { Position } from "../positions.ts";

/** Some layouts of the ships afloat, and for each cell how many of them cover it. */
export interface LayoutCounts {
  readonly layouts: number;
  readonly covering: Float64Array;
}

/** Counts so many more layouts on each cell of a position. */
export function addLayouts(covering: Float64Array, position: Position, layouts: number): void {
  for (const cell of position) covering[cell] = (covering[cell] ?? 0) + layouts;
}
