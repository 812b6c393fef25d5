import type { Cell, Random } from "@gridplay/core";
import type { Report } from "../evidence.ts";
import type { Estimate } from "../expert/estimate.ts";
import { candidatesOf } from "../expert/features.ts";
import { bestCandidates } from "../expert/shots.ts";
import { sweepScore } from "../expert/spaced.ts";
import { OpenCells, zeros } from "../open-cells.ts";
import { ringOf } from "../positions.ts";
import { cellChances } from "./forecast.ts";
import type { Places } from "./places.ts";

/** A shot that is this likely to hit, or to find a new ship, needs no plan. */
const SURE_HIT = 0.9;
const SURE_FIND = 0.45;
/** A plan leaves out the cells that have less than this share of the mean chance. */
const WORTH_COVERING = 0.2;
/** Chances this close are equal but for rounding. */
const TIE = 1e-9;

/** The chances of the places, in the form that the expert's networks read. */
function estimateFrom(
  places: Places,
  chances: Float64Array,
  reports: readonly Report[],
  targets: readonly Cell[],
): Estimate {
  const { size } = places;
  const isShot = new Uint8Array(size * size);
  for (const { cell } of reports) isShot[cell] = 1;
  const unseen = places.byLength.map(() => 0);
  const [wounded, sinking, beyond] = [zeros(size), zeros(size), zeros(size)];
  for (const { id, length, cells } of places.all) {
    const share = chances[id] ?? 0;
    const life = share === 0 ? 0 : cells.reduce((left, cell) => left - (isShot[cell] ?? 0), length);
    if (life === length) unseen[length] = (unseen[length] ?? 0) + share;
    if (life === length || life === 0) continue;
    for (const cell of cells) {
      wounded[cell] = (wounded[cell] ?? 0) + share;
      beyond[cell] = (beyond[cell] ?? 0) + share * (life - 1);
      if (life === 1) sinking[cell] = (sinking[cell] ?? 0) + share;
    }
  }
  const chance = cellChances(places, chances);
  const least =
    (WORTH_COVERING * targets.reduce((sum, cell) => sum + (chance[cell] ?? 0), 0)) / targets.length;
  const open = new OpenCells(
    size,
    targets.filter((cell) => (chance[cell] ?? 0) > least),
  );
  const wounds = new OpenCells(
    size,
    reports.flatMap(({ cell }) => (wounded[cell] ? cell : [])),
  );
  return { unshot: targets, open, wounds, unseen, chance, wounded, sinking, beyond };
}

function bestBy(cells: readonly Cell[], score: (cell: Cell) => number): Cell[] {
  const best = Math.max(...cells.map(score));
  return cells.filter((cell) => score(cell) >= best * (1 - TIE));
}

/** The hunt for ships of one cell, which no pattern finds: as the expert's, it spares the cells that a sinking may clear. */
function sweepingShots({ all, size }: Places, chances: Float64Array, { unshot, chance }: Estimate): Cell[] {
  const beside = zeros(size);
  for (const { id, cells } of all) {
    const share = chances[id] ?? 0;
    if (share > 0) for (const cell of ringOf(cells, size)) beside[cell] = (beside[cell] ?? 0) + share;
  }
  return bestBy(unshot, (cell) => sweepScore(chance[cell] ?? 0, beside[cell] ?? 0));
}

function plannedShots(places: Places, chances: Float64Array, estimate: Estimate): readonly Cell[] {
  const isSweeping = (estimate.unseen[1] ?? 0) > 0 && !estimate.wounded.some(Boolean);
  return isSweeping ? sweepingShots(places, chances, estimate) : bestCandidates(candidatesOf(estimate));
}

/**
 * The best of the `targets`, and its chance of a hit. The expert's networks weigh a hit now against the rest of the
 * hunt, here with chances that know the player.
 */
export function aim(
  places: Places,
  chances: Float64Array,
  reports: readonly Report[],
  targets: readonly Cell[],
  random: Random,
): { readonly cell: Cell; readonly chance: number } {
  const estimate = estimateFrom(places, chances, reports, targets);
  const chanceAt = (cell: Cell): number => estimate.chance[cell] ?? 0;
  const isSure = (cell: Cell): boolean =>
    chanceAt(cell) > SURE_HIT || chanceAt(cell) - (estimate.wounded[cell] ?? 0) > SURE_FIND;
  const needsPlan = targets.some(chanceAt) && !targets.some(isSure);
  const planned = needsPlan ? plannedShots(places, chances, estimate) : [];
  const cell = random.pick(planned.length > 0 ? planned : bestBy(targets, chanceAt));
  return { cell, chance: chanceAt(cell) };
}
