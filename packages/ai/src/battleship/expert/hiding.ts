import {
  drawFleet,
  fleetOf,
  type Hull,
  mayTouch,
  type OwnMap,
  type Random,
  type Ship,
  type ShipPosition,
  shipAt,
} from "@gridplay/core";
import { spacingOf } from "../evidence.ts";
import { type Position, positionsThrough, shipPositionsOf } from "../positions.ts";

/** Only a crowded map on which ships may not touch needs so many. */
const MOST_DRAWS = 30_000;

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
  const spacing = { size: settings.size, touch: mayTouch(settings) };
  /** For each cell, the last draw in which a ship claimed it. */
  const claimedIn = new Int32Array(settings.size ** 2);
  for (let draw = 1; draw <= MOST_DRAWS; draw++) {
    const placed: (readonly [Hull, ShipPosition])[] = [];
    for (const { hull, pick } of hulls) {
      const position = pick();
      if (position.cells.some((cell) => claimedIn[cell] === draw)) break;
      for (const cell of position.cells) claimedIn[cell] = draw;
      for (const cell of spacingOf(position.cells, spacing)) claimedIn[cell] = draw;
      placed.push([hull, position]);
    }
    if (placed.length === hulls.length)
      return placed.map(([hull, { head, orientation }]) => shipAt(hull, head, orientation, settings));
  }
  return drawFleet(map, random);
}
