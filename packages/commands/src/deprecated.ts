import type { GameEnd } from "./game-wording.ts";
import type { LabelledCells } from "./text/grid.ts";

/** @deprecated Use `GameEnd`. */
export type Finale = GameEnd;

/** @deprecated Use `LabelledCells`. */
export type Grid = LabelledCells;
