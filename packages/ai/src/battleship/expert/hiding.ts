import { drawFleet, fleetOf, mayTouch, type OwnMap, type Random, type Ship } from "@gridplay/core";
import { fitsBeside, type Position, positionsOf, positionsThrough, shipsOn } from "../positions.ts";

/** Only a crowded map on which ships may not touch needs so many. */
const MOST_DRAWS = 30_000;

/**
 * A hunter looks first where most positions meet, so a position weighs more the fewer others cross it. A higher
 * power than the square would hide better from `hard`, but would crowd the edges so that people learn to look there.
 */
function weightOf({ cells, length }: Position, size: number): number {
  const seclusion = cells.reduce((sum, cell) => sum + 1 / positionsThrough(cell, length, size).length, 0);
  return seclusion * seclusion;
}

/** Draws positions on water, each in proportion to its weight. */
function positionPicker(length: number, { settings, land }: OwnMap, random: Random): () => Position {
  const choices = positionsOf(length, settings.size)
    .filter(({ cells }) => !cells.some((cell) => land.includes(cell)))
    .map((position) => ({ position, weight: weightOf(position, settings.size) }));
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
  const pickers = fleetOf(settings).map(({ length }) => positionPicker(length, map, random));
  for (let draw = 1; draw <= MOST_DRAWS; draw++) {
    const placed: Position[] = [];
    for (const pick of pickers) {
      const position = pick();
      if (!fitsBeside(position, placed, mayTouch(settings))) break;
      placed.push(position);
    }
    if (placed.length === pickers.length) return shipsOn(placed, settings);
  }
  return drawFleet(map, random);
}
