import type { Cell } from "@gridplay/core";
import { type Evidence, spacingOf, untouchedPositions } from "../evidence.ts";
import { bestCells } from "../hard.ts";
import { addLayouts } from "../odds/counting.ts";
import { zeros } from "../open-cells.ts";
import type { Estimate } from "./estimate.ts";

/* The hunt where ships may not touch, while none is wounded. */

/** For each cell, how many ships are expected on it, and how many beside it. */
interface SpacedChances {
  readonly chance: Float64Array;
  readonly beside: Float64Array;
}

/** A position is likelier the more room it leaves to the other ships, which favours the rim and the side of a wreck. */
export function spacedChances(evidence: Evidence, { open, unshot }: Estimate): SpacedChances {
  const [chance, beside] = [zeros(evidence.size), zeros(evidence.size)];
  for (const length of new Set(evidence.afloat)) {
    const others = evidence.afloat.toSpliced(evidence.afloat.indexOf(length), 1);
    const places = untouchedPositions(evidence, length).map((position) => {
      const spacing = spacingOf(position, evidence).filter((cell) => open.has(cell));
      const claimed = [...position, ...spacing];
      open.toggle(claimed);
      let weight = 1;
      for (const other of others) weight *= other === 1 ? unshot.length - claimed.length : open.count(other);
      open.toggle(claimed);
      return { position, spacing, weight };
    });
    const ships = evidence.afloat.filter((ship) => ship === length).length;
    const scale = ships / places.reduce((sum, { weight }) => sum + weight, 0);
    for (const { position, spacing, weight } of places) {
      addLayouts(chance, position, scale * weight);
      addLayouts(beside, spacing, scale * weight);
    }
  }
  return { chance, beside };
}

/** What a miss costs even in open water, since the last ship may be found before that cell's turn comes. */
const LEAST_WASTE = 0.5;

/** What a cell is worth in the hunt for a ship of one cell. */
export function sweepScore(ships: number, beside: number): number {
  return ships / (LEAST_WASTE + beside);
}

/**
 * The hunt while a ship of one cell is afloat. No pattern finds such a ship, so most of the open water will be
 * shot sooner or later. The only shots to be saved are those beside a ship, which its sinking clears for nothing.
 * So the best cell is the likeliest to hold a ship for its chance of lying beside one.
 */
export function sweepingShots(evidence: Evidence, { chance, beside }: SpacedChances): Cell[] {
  return bestCells(
    evidence,
    chance.map((ships, cell) => sweepScore(ships, beside[cell] ?? 0)),
  );
}
