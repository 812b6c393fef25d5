import type { Random } from "../random.ts";
import { fleetWithout } from "./fleet.ts";
import { ORIENTATIONS, shipPositions } from "./positions.ts";
import { blockedCells, collides, type OwnMap, type Ship, shipAt } from "./ship.ts";

/** Even the most crowded map accepts about one throw in a hundred, so this is never reached in play. */
const MOST_THROWS = 20_000;

/** For each ship still to place, everywhere that it could lie if it were the only one. */
function placesFor(map: OwnMap): Places {
  const { settings } = map;
  const blocked = blockedCells(map);
  const byType = new Map<string, Ship[]>();
  return fleetWithout(settings, map.ships).map((hull) => {
    const places =
      byType.get(hull.ship) ??
      shipPositions(hull.length, settings.size)
        .filter(({ cells }) => cells.every((cell) => !blocked.has(cell)))
        // A seed picks from this list by index, so its order is fixed: every horizontal place comes first.
        .sort((a, b) => ORIENTATIONS.indexOf(a.orientation) - ORIENTATIONS.indexOf(b.orientation))
        .map(({ head, orientation }) => shipAt(hull, head, orientation, settings));
    byType.set(hull.ship, places);
    return places;
  });
}

type Places = readonly (readonly Ship[])[];

/** The longest ships come first, and they are the ones that run out of room, so dead ends show early. */
function firstLayout(places: Places, map: OwnMap, chosen: Ship[] = []): Ship[] | undefined {
  const next = places[chosen.length];
  if (next === undefined) return chosen;
  for (const ship of next) {
    const layout = collides(ship, chosen, map.settings)
      ? undefined
      : firstLayout(places, map, [...chosen, ship]);
    if (layout !== undefined) return layout;
  }
  return undefined;
}

function throwShips(places: Places, map: OwnMap, random: Random): Ship[] | undefined {
  const ships: Ship[] = [];
  for (const choices of places) {
    const ship = random.pick(choices);
    if (collides(ship, ships, map.settings)) return undefined;
    ships.push(ship);
  }
  return ships;
}

/**
 * Places the ships that a map still lacks, or gives undefined if they do not fit.
 * Every legal layout is equally likely: after a collision all ships are thrown again, not just the last.
 */
export function drawShips(map: OwnMap, random: Random): Ship[] | undefined {
  const places = placesFor(map);
  const fallback = firstLayout(places, map);
  if (fallback === undefined) return undefined;
  for (let attempt = 0; attempt < MOST_THROWS; attempt++) {
    const ships = throwShips(places, map, random);
    if (ships !== undefined) return ships;
  }
  return fallback;
}

/** A whole fleet, drawn evenly, on a map that has room for one. */
export function drawFleet(map: Omit<OwnMap, "ships">, random: Random): Ship[] {
  const ships = drawShips({ settings: map.settings, land: map.land, ships: [] }, random);
  if (ships === undefined) throw new RangeError("This map has no room for its fleet.");
  return ships;
}
