import {
  type Cell,
  drawFleet,
  fleetOf,
  type OwnMap,
  type Random,
  type Ship,
  type ShipPosition,
  shipAt,
} from "@gridplay/core";
import { type Position, positionsThrough, shipPositionsOf } from "./positions.ts";

/** Only a map that is crowded with land could ever need so many. */
const MOST_DRAWS = 5_000;

/**
 * A hunter looks first where most positions meet, so a position weighs more the fewer others cross it. A higher
 * power than the square would hide better from `hard`, but would crowd the edges so that people learn to look there.
 */
function weightOf(position: Position, size: number): number {
  const seclusion = position.reduce(
    (sum, cell) => sum + 1 / positionsThrough(cell, position.length, size).length,
    0,
  );
  return seclusion * seclusion;
}

/** Draws positions on water, each in proportion to its weight. */
function positionPicker(length: number, { settings, land }: OwnMap, random: Random): () => ShipPosition {
  const choices = shipPositionsOf(length, settings.size)
    .filter(({ cells }) => !cells.some((cell) => land.includes(cell)))
    .map((position) => ({ position, weight: weightOf(position.cells, settings.size) }));
  const most = Math.max(...choices.map(({ weight }) => weight));
  return () => {
    for (;;) {
      const { position, weight } = random.pick(choices);
      if (random.next() * most < weight) return position;
    }
  };
}

/** `expert`: makes up for the way in which an evenly drawn fleet gathers in the middle. */
export function hideFleet(map: OwnMap, random: Random): Ship[] {
  const { settings } = map;
  const hulls = fleetOf(settings).map((hull) => ({ hull, pick: positionPicker(hull.length, map, random) }));
  for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
    const taken = new Set<Cell>();
    const ships: Ship[] = [];
    for (const { hull, pick } of hulls) {
      const { head, orientation, cells } = pick();
      if (cells.some((cell) => taken.has(cell))) break;
      for (const cell of cells) taken.add(cell);
      ships.push(shipAt(hull, head, orientation, settings));
    }
    if (ships.length === hulls.length) return ships;
  }
  return drawFleet(map, random);
}
