import { type Cell, drawFleet, mayTouch, type OwnMap, type Random, type Ship } from "@gridplay/core";
import { type Position, positionAt, positionsOf, positionsOn, shipsOn } from "../positions.ts";

/** A weight for each position, by its id. Those of each length add up to 1. */
export type Weights = Float64Array;

/** What a pair of ships multiplies a layout's weight by, for each contact: overlap, side, corner, none. */
export type Spacing = readonly [number, number, number, number];

/** The ways to space a fleet. */
export const SPACINGS = {
  free: [0, 1, 1, 1],
  cornersOnly: [0, 0, 1, 1],
  apart: [0, 0, 0, 1],
} as const satisfies Record<string, Spacing>;

export type SpacingName = keyof typeof SPACINGS;

/** A way to lay out fleets. A layout is as likely as the product of its positions' weights and its pairs' spacing. */
export interface Habit {
  readonly weights: Weights;
  readonly spacing: Spacing;
}

/** After so many rounds nothing is left of the first layout. */
const ROUNDS = 25;
/** What is left of a contact that a habit avoids but the rules allow. A crowded map may need it. */
const RELUCTANCE = 1e-9;

/** Weights in proportion to a measure, which must be above 0. */
export function weightsBy(size: number, measure: (position: Position) => number): Weights {
  const { all, byLength } = positionsOn(size);
  const weights = all.map(measure);
  const totals = byLength.map((positions) => positions.reduce((sum, { id }) => sum + (weights[id] ?? 0), 0));
  return new Float64Array(all.map(({ id, length }) => (weights[id] ?? 0) / (totals[length] ?? 1)));
}

/** The product of a factor for each cell of a position. */
export function productOver({ cells }: Position, factorOf: (cell: Cell) => number): number {
  return cells.reduce((product, cell) => product * factorOf(cell), 1);
}

/** The weight of some ships by themselves. */
export function weightOf(ships: readonly Position[], { weights, spacing }: Habit): number {
  let weight = 1;
  ships.forEach(({ id, contacts }, index) => {
    weight *= weights[id] ?? 0;
    for (let other = 0; other < index; other++) weight *= spacing[contacts[ships[other]?.id ?? 0] ?? 0] ?? 0;
  });
  return weight;
}

/** Changes the weights to those of a further ship, once this one is on the map. */
export function makeRoomFor({ near }: Position, weights: Weights, spacing: Spacing): void {
  near.forEach((ids, contact) => {
    const factor = spacing[contact] ?? 1;
    if (factor !== 1) for (const id of ids) weights[id] = (weights[id] ?? 0) * factor;
  });
}

/** One of some items, each as likely as its weight. */
export function pickWeighted<Item>(
  items: readonly Item[],
  weigh: (item: Item) => number,
  random: Random,
): Item {
  const possible = items.filter((item) => weigh(item) > 0);
  let left = random.next() * possible.reduce((sum, item) => sum + weigh(item), 0);
  for (const item of possible) {
    left -= weigh(item);
    if (left < 0) return item;
  }
  return random.pick(possible);
}

/**
 * A fleet that follows a habit. It starts from a legal one, and lifts each ship in turn to put it down anew (Gibbs
 * sampling), which also works where hardly any throw of a whole fleet would fit.
 */
export function drawByHabit(map: OwnMap, habit: Habit, random: Random): Ship[] {
  const { size } = map.settings;
  const [, side, corner] = habit.spacing;
  const spacing: Spacing = mayTouch(map.settings)
    ? [0, side || RELUCTANCE, corner || RELUCTANCE, 1]
    : SPACINGS.apart;
  const onWater = habit.weights.slice();
  for (const { id, cells } of positionsOn(size).all)
    if (cells.some((cell) => map.land.includes(cell))) onWater[id] = 0;
  const layout = drawFleet(map, random).flatMap(({ cells }) => positionAt(cells, size) ?? []);
  const weights = new Float64Array(onWater.length);
  for (let round = 0; round < ROUNDS; round++) {
    layout.forEach((lifted, index) => {
      weights.set(onWater);
      for (const ship of layout) if (ship !== lifted) makeRoomFor(ship, weights, spacing);
      layout[index] = pickWeighted(positionsOf(lifted.length, size), ({ id }) => weights[id] ?? 0, random);
    });
  }
  return shipsOn(layout, map.settings);
}
