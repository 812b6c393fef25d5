import type { Cell, Random } from "@gridplay/core";
import { berthsOf } from "./berths.ts";
import { cellsMarked, type Evidence, isOpen, readingsOf } from "./evidence.ts";

/** How much likelier a berth becomes for each wound that it would explain. */
const WOUND_WEIGHT = 30;

/** For each cell, the weighted number of berths that cover it. Each ship is counted as if it were alone. */
export function countPlacements(evidence: Evidence): Float64Array {
  const counts = new Float64Array(evidence.marks.length);
  for (const reading of readingsOf(evidence)) {
    for (const length of reading.afloat) {
      const berths = berthsOf(length, reading.size).filter((berth) => isOpen(berth, reading.marks));
      for (const berth of berths) {
        let weight = 1 / berths.length;
        for (const cell of berth) if (reading.marks[cell] === "wound") weight *= WOUND_WEIGHT;
        for (const cell of berth) counts[cell] = (counts[cell] ?? 0) + weight;
      }
    }
  }
  return counts;
}

/** Scores this close are equal but for rounding. */
const TIE = 1e-9;

/** The unshot cells with the highest score. */
export function bestCells(evidence: Evidence, scores: ArrayLike<number>): Cell[] {
  const cells = cellsMarked(evidence, "unshot");
  const best = Math.max(...cells.map((cell) => scores[cell] ?? 0));
  return cells.filter((cell) => (scores[cell] ?? 0) >= best * (1 - TIE));
}

/** The cells where most placements of the remaining ships fit. */
export function hardShots(evidence: Evidence): Cell[] {
  return bestCells(evidence, countPlacements(evidence));
}

/** `hard`: fires where most placements fit; chance settles a tie. */
export function hardShot(evidence: Evidence, random: Random): Cell {
  return random.pick(hardShots(evidence));
}
