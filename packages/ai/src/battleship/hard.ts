import type { Cell } from "@gridplay/core";
import { cellsMarked, type Evidence, isOpen, variantsOf } from "./evidence.ts";
import { addOver, positionsOf } from "./positions.ts";

/** How much likelier a position becomes for each wound that it would explain. */
const WOUND_WEIGHT = 30;
/** What is left of a position's weight for each shot of this salvo that is aimed at it already. */
const AIMED_WEIGHT = 0.1;
/** Scores this close are equal but for rounding. */
const TIE = 1e-9;

/** For each cell, the weighted number of positions that cover it. Each ship is counted as if it were alone. */
function countPositions(evidence: Evidence, aimed: readonly Cell[]): Float64Array {
  const counts = new Float64Array(evidence.marks.length);
  for (const variant of variantsOf(evidence)) {
    for (const length of variant.afloat) {
      const positions = positionsOf(length, variant.size).filter((position) => isOpen(position, variant));
      for (const { cells } of positions) {
        let weight = 1 / positions.length;
        for (const cell of cells) if (variant.marks[cell] === "wound") weight *= WOUND_WEIGHT;
        for (const cell of aimed) if (cells.includes(cell)) weight *= AIMED_WEIGHT;
        addOver(counts, cells, weight);
      }
    }
  }
  return counts;
}

/** Those of some cells that have the highest score. */
export function bestCells(cells: readonly Cell[], scores: ArrayLike<number>): Cell[] {
  const best = Math.max(...cells.map((cell) => scores[cell] ?? 0));
  return cells.filter((cell) => (scores[cell] ?? 0) >= best * (1 - TIE));
}

/** `hard`: the cells where most positions fit. In a salvo, it prefers the positions that the `aimed` shots leave alone. */
export function hardShots(evidence: Evidence, aimed: readonly Cell[] = []): Cell[] {
  const targets = cellsMarked(evidence, "unshot").filter((cell) => !aimed.includes(cell));
  return bestCells(targets, countPositions(evidence, aimed));
}
