import type { Random } from "../random.ts";
import type { Cell } from "./cell.ts";
import { fleetWithout } from "./fleet.ts";
import { ORIENTATIONS, shipPositions } from "./positions.ts";
import { type Hull, mayTouch } from "./rule-sets.ts";
import { blockedCells, claimedCells, type OwnMap, type Ship, shipAt } from "./ship.ts";

/** Where ships may touch, the most crowded map accepts one throw in a hundred. The paper fleet accepts one in 4,000. */
const MOST_THROWS = 100_000;

/** A place where a ship could lie, and the cells that it would keep others off. */
interface Place {
  readonly ship: Ship;
  readonly claimed: readonly Cell[];
}

const placesOnOpenWater = new Map<string, readonly Place[]>();

/** Everywhere that a ship could lie on an empty map. It is worked out once, since every new game asks. */
function placesOf(hull: Hull, settings: OwnMap["settings"]): readonly Place[] {
  const key = [hull.ship, hull.length, settings.size, settings.letters, mayTouch(settings)].join();
  const places =
    placesOnOpenWater.get(key) ??
    shipPositions(hull.length, settings.size)
      // A seed picks from this list by index, so its order is fixed: every horizontal place comes first.
      .sort((a, b) => ORIENTATIONS.indexOf(a.orientation) - ORIENTATIONS.indexOf(b.orientation))
      .map(({ head, orientation }) => shipAt(hull, head, orientation, settings))
      .map((ship) => ({ ship, claimed: claimedCells(ship, settings) }));
  placesOnOpenWater.set(key, places);
  return places;
}

/** For each ship still to place, everywhere that it could lie if it were the only one. Ships of one type share a list. */
function placesFor(map: OwnMap): (readonly Place[])[] {
  const blocked = blockedCells(map);
  const byType = new Map<string, Place[]>();
  return fleetWithout(map.settings, map.ships).map((hull) => {
    const places =
      byType.get(hull.ship) ??
      placesOf(hull, map.settings).filter(({ ship }) => ship.cells.every((cell) => !blocked.has(cell)));
    byType.set(hull.ship, places);
    return places;
  });
}

/** Any layout, found by trying places in their order. The longest ships run out of room first, so dead ends show early. */
function searchLayout([next, ...rest]: readonly (readonly Place[])[]): Ship[] | undefined {
  if (next === undefined) return [];
  for (const [index, { ship, claimed }] of next.entries()) {
    const isFree = (place: Place): boolean => !place.ship.cells.some((cell) => claimed.includes(cell));
    // A ship of the same type need not try the places that have failed already.
    const twins = next.slice(index + 1).filter(isFree);
    const left = rest.map((places) => (places === next ? twins : places.filter(isFree)));
    const others = left.some(({ length }) => length === 0) ? undefined : searchLayout(left);
    if (others !== undefined) return [ship, ...others];
  }
  return undefined;
}

function throwShips(places: readonly (readonly Place[])[], size: number, random: Random): Ship[] | undefined {
  // The number of the throw in which a cell was last claimed, which saves clearing the map for each.
  const claimedIn = new Int32Array(size * size);
  for (let attempt = 1; attempt <= MOST_THROWS; attempt++) {
    const ships: Ship[] = [];
    for (const choices of places) {
      const { ship, claimed } = random.pick(choices);
      if (ship.cells.some((cell) => claimedIn[cell] === attempt)) break;
      for (const cell of claimed) claimedIn[cell] = attempt;
      ships.push(ship);
    }
    if (ships.length === places.length) return ships;
  }
  return undefined;
}

/** Whether the ships that a map still lacks can be placed. */
export function hasRoom(map: OwnMap): boolean {
  return searchLayout(placesFor(map)) !== undefined;
}

/**
 * Places the ships that a map still lacks, or gives undefined if they do not fit.
 * Every legal layout is equally likely: after a collision all ships are thrown again, not just the last.
 * On a map so crowded that no throw succeeds, the places are searched in a random order instead.
 */
export function drawShips(map: OwnMap, random: Random): Ship[] | undefined {
  const places = placesFor(map);
  const isEmpty = map.ships.length === 0 && map.land.length === 0;
  if (!isEmpty && searchLayout(places) === undefined) return undefined;
  const shuffled = (choices: readonly Place[]): Place[] =>
    choices
      .map((place) => ({ place, key: random.next() }))
      .sort((a, b) => a.key - b.key)
      .map(({ place }) => place);
  return throwShips(places, map.settings.size, random) ?? searchLayout(places.map(shuffled));
}

/** A whole fleet, drawn evenly, on a map that has room for one. */
export function drawFleet(map: Omit<OwnMap, "ships">, random: Random): Ship[] {
  const ships = drawShips({ settings: map.settings, land: map.land, ships: [] }, random);
  if (ships === undefined) throw new RangeError("This map has no room for its fleet.");
  return ships;
}
