import type { Berth } from "../berths.ts";

/** Some layouts of the ships afloat, and for each cell how many of them cover it. */
export interface Tally {
  readonly layouts: number;
  readonly covering: Float64Array;
}

/** Counts so many more layouts on each cell of a berth. */
export function credit(covering: Float64Array, berth: Berth, layouts: number): void {
  for (const cell of berth) covering[cell] = (covering[cell] ?? 0) + layouts;
}
