import type { Random } from "../random.ts";
import { allCells, type Cell, neighboursOf } from "./cell.ts";
import { drawFleet, hasRoom } from "./layout.ts";
import type { OwnMap } from "./ship.ts";

const LEAST_LAND = 0.1;
const MOST_LAND = 0.2;
const CELLS_PER_ISLAND = 6;

function amountsOfLand(size: number): { readonly least: number; readonly most: number } {
  return { least: Math.ceil(size * size * LEAST_LAND), most: Math.floor(size * size * MOST_LAND) };
}

/** Whether a random map could have this land. */
export function isPossibleLand(settings: OwnMap["settings"], land: readonly Cell[]): boolean {
  const { least, most } = amountsOfLand(settings.size);
  const isRightAmount = new Set(land).size >= least && land.length <= most;
  return isRightAmount && hasRoom({ settings, land, ships: [] });
}

/** The land of a random map: a few islands that leave room for the fleet. */
export function drawLand(settings: OwnMap["settings"], random: Random): Cell[] {
  const { size } = settings;
  const { least, most } = amountsOfLand(size);
  const amount = least + random.below(most - least + 1);
  // Land grows around a fleet that is then thrown away, so the map needs no second try.
  const reserved = drawFleet({ settings, land: [] }, random).flatMap((ship) => ship.cells);
  const land = new Set<Cell>();
  const isFree = (cell: Cell): boolean => !land.has(cell) && !reserved.includes(cell);
  const canGrow = (cell: Cell): boolean => isFree(cell) && neighboursOf(cell, size).some(isFree);

  let island: Cell[] = [];
  while (land.size < amount) {
    // A cell is on the shore once for each side that it shares with the island, which rounds the island off.
    const shore = island.flatMap((cell) => neighboursOf(cell, size)).filter(isFree);
    const isGrown = island.length >= CELLS_PER_ISLAND && amount - land.size > 2 && random.below(2) === 0;
    if (shore.length === 0 || isGrown) island = [];
    const cell = random.pick(island.length > 0 ? shore : allCells(size).filter(canGrow));
    island.push(cell);
    land.add(cell);
  }
  return [...land].sort((a, b) => a - b);
}
