import type { Random } from "../random.ts";
import { allCells, type Cell, neighboursOf } from "./cell.ts";
import { fleetWithout, type Hull, mayTouch } from "./fleet.ts";
import {
  blockedCells,
  claimedCells,
  ORIENTATIONS,
  type OwnMap,
  type Ship,
  shipAt,
  shipPositions,
} from "./ship.ts";

/** Where ships may touch, the most crowded map accepts one throw in a hundred. The paper fleet accepts one in 4,000. */
const MOST_THROWS = 100_000;

/** A place where a ship could lie, and the cells that it would keep others off. */
interface Place {
  readonly ship: Ship;
  readonly claimed: readonly Cell[];
}

const placesOnOpenWater = new Map<string, readonly Place[]>();

const LEAST_LAND = 0.1;
const MOST_LAND = 0.2;
const CELLS_PER_ISLAND = 6;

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
