import type { Cell, Random } from "@gridplay/core";
import { cellsMarked, type Evidence, openBerths, readingsOf } from "./evidence.ts";

/** How much likelier a berth becomes for each wound that it would explain. */
const WOUND_WEIGHT = 30;

/** For each cell, the weighted number of berths that cover it. Each ship is counted as if it were alone. */
export function countPlacements(evidence: Evidence): Float64Array {
  const counts = new Float64Array(evidence.marks.length);
  for (const reading of readingsOf(evidence)) {
    for (const length of reading.afloat) {
      const berths = openBerths(reading, length);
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

/** The unshot cell with the highest score; chance settles a tie. */
export function bestCell(evidence: Evidence, scores: ArrayLike<number>, random: Random): Cell {
  const cells = cellsMarked(evidence, "unshot");
  const best = Math.max(...cells.map((cell) => scores[cell] ?? 0));
  return random.pick(cells.filter((cell) => (scores[cell] ?? 0) >= best - Math.abs(best) * TIE));
}

/** `hard`: fires where most placements of the remaining ships fit. */
export function hardShot(evidence: Evidence, random: Random): Cell {
  return bestCell(evidence, countPlacements(evidence), random);
}
