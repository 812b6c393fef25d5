import { drawFleet, mayTouch, type OwnMap, type Random, type Ship, shipAt } from "@gridplay/core";
import { type Habit, makeRoomFor, type Spacing } from "./habit.ts";
import { type Place, placeAt, placesOn } from "./places.ts";

/** After so many rounds nothing is left of the first layout. */
const ROUNDS = 25;
/** What is left of a contact that a habit avoids but the rules allow. A crowded map may need it. */
const RELUCTANCE = 1e-9;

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
  const places = placesOn(map.settings.size);
  const [, side, corner] = habit.spacing;
  const spacing: Spacing = mayTouch(map.settings)
    ? [0, side || RELUCTANCE, corner || RELUCTANCE, 1]
    : [0, 0, 0, 1];
  const onWater = habit.weights.slice();
  for (const cell of map.land) for (const { id } of places.byCell[cell] ?? []) onWater[id] = 0;
  const start = drawFleet(map, random);
  const layout: Place[] = start.flatMap(({ cells }) => placeAt(places, cells) ?? []);
  const weights = new Float64Array(onWater.length);
  for (let round = 0; round < ROUNDS; round++) {
    layout.forEach((lifted, index) => {
      weights.set(onWater);
      for (const ship of layout) if (ship !== lifted) makeRoomFor(ship, weights, spacing);
      layout[index] = pickWeighted(
        places.byLength[lifted.length] ?? [],
        ({ id }) => weights[id] ?? 0,
        random,
      );
    });
  }
  return start.flatMap(({ ship }, index) => {
    const place = layout[index];
    return place ? shipAt({ ship, length: place.length }, place.head, place.orientation, map.settings) : [];
  });
}
