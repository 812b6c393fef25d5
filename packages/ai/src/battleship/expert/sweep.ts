import type { Cell } from "@gridplay/core";
import { type Evidence, spacingOf, untouchedPositions } from "../evidence.ts";
import { bestCells } from "../hard-shots.ts";
import { addLayouts } from "../odds/layout-counts.ts";
import { zeros } from "./zeros.ts";

/** What a miss costs even in open water, since the last ship may be found before that cell's turn comes. */
const LEAST_WASTE = 0.15;

/**
 * The hunt while a ship of one cell is afloat. No pattern finds such a ship, so most of the open water will be
 * shot sooner or later. The only shots to be saved are those beside a ship, which its sinking clears for nothing.
 * So the best cell is the likeliest to hold a ship for its chance of lying beside one.
 */
export function sweepingShots(evidence: Evidence): Cell[] {
  const [hits, beside] = [zeros(evidence.size), zeros(evidence.size)];
  for (const length of new Set(evidence.afloat)) {
    const positions = untouchedPositions(evidence, length);
    const share = evidence.afloat.filter((ship) => ship === length).length / positions.length;
    for (const position of positions) {
      const spacing = spacingOf(position, evidence).filter((cell) => evidence.marks[cell] === "unshot");
      addLayouts(hits, position, share);
      addLayouts(beside, spacing, share);
    }
  }
  return bestCells(
    evidence,
    hits.map((chance, cell) => chance / (LEAST_WASTE + (beside[cell] ?? 0))),
  );
}
