import type { Cell, Random } from "@gridplay/core";
import { cellsMarked, type Evidence, isOpen, isTooClose, variantsOf, withMisses } from "./evidence.ts";
import { positionsOf } from "./positions.ts";

/** How much likelier a position becomes for each wound that it would explain. */
const WOUND_WEIGHT = 30;
/** What is left of a position's weight for each shot of this salvo that is aimed at it already. */
const AIMED_WEIGHT = 0.1;

/** For each cell, the weighted number of positions that cover it. Each ship is counted as if it were alone. */
function countPositions(evidence: Evidence, aimed: readonly Cell[] = []): Float64Array {
  const counts = new Float64Array(evidence.marks.length);
  for (const variant of variantsOf(evidence)) {
    for (const length of variant.afloat) {
      const positions = positionsOf(length, variant.size).filter(
        (position) => isOpen(position, variant.marks) && !isTooClose(position, variant),
      );
      for (const position of positions) {
        let weight = 1 / positions.length;
        for (const cell of position) if (variant.marks[cell] === "wound") weight *= WOUND_WEIGHT;
        for (const cell of aimed) if (position.includes(cell)) weight *= AIMED_WEIGHT;
        for (const cell of position) counts[cell] = (counts[cell] ?? 0) + weight;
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

/** The cells where most positions of the remaining ships fit. */
export function hardShots(evidence: Evidence): Cell[] {
  return bestCells(evidence, countPositions(evidence));
}

/** `hard`: fires where most positions fit; chance settles a tie. */
export function hardShot(evidence: Evidence, random: Random): Cell {
  return random.pick(hardShots(evidence));
}

/** `hard`'s next shot of a salvo: it prefers the positions that the others leave alone. */
export function hardSalvoShot(evidence: Evidence, aimed: readonly Cell[], random: Random): Cell {
  return random.pick(bestCells(withMisses(evidence, aimed), countPositions(evidence, aimed)));
}
