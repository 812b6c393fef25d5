import type { Random } from "../random.ts";
import { allCells, type Cell } from "./cell.ts";
import { fleetWithout } from "./fleet.ts";
import { blockedCells, type Harbour, ORIENTATIONS, type Ship, shipAt, spanOf } from "./ship.ts";

/** Even the most crowded map accepts about one throw in a hundred, so this is never reached in play. */
const MOST_THROWS = 20_000;

/** For each ship still to place, everywhere that it could lie if it were the only one. */
function berthsFor(harbour: Harbour): (readonly Ship[])[] {
  const { settings } = harbour;
  const blocked = blockedCells(harbour);
  const byType = new Map<string, Ship[]>();
  return fleetWithout(settings, harbour.ships).map((hull) => {
    const isFree = (cells: Cell[]): boolean =>
      cells.length === hull.length && cells.every((cell) => !blocked.has(cell));
    const berths =
      byType.get(hull.ship) ??
      ORIENTATIONS.flatMap((orientation) =>
        allCells(settings.size)
          .filter((head) => isFree(spanOf(head, hull.length, orientation, settings.size)))
          .map((head) => shipAt(hull, head, orientation, settings)),
      );
    byType.set(hull.ship, berths);
    return berths;
  });
}

function collides(ship: Ship, others: readonly Ship[]): boolean {
  return others.some(({ cells }) => cells.some((cell) => ship.cells.includes(cell)));
}

/** The longest ships come first, and they are the ones that run out of room, so dead ends show early. */
function firstLayout(berths: readonly (readonly Ship[])[], chosen: Ship[] = []): Ship[] | undefined {
  const next = berths[chosen.length];
  if (next === undefined) return chosen;
  for (const ship of next) {
    const layout = collides(ship, chosen) ? undefined : firstLayout(berths, [...chosen, ship]);
    if (layout !== undefined) return layout;
  }
  return undefined;
}

function throwShips(berths: readonly (readonly Ship[])[], random: Random): Ship[] | undefined {
  const ships: Ship[] = [];
  for (const places of berths) {
    const ship = random.pick(places);
    if (collides(ship, ships)) return undefined;
    ships.push(ship);
  }
  return ships;
}

/**
 * Places the ships that a map still lacks, or gives undefined if they do not fit.
 * Every legal layout is equally likely: after a collision all ships are thrown again, not just the last.
 */
export function drawShips(harbour: Harbour, random: Random): Ship[] | undefined {
  const berths = berthsFor(harbour);
  const fallback = firstLayout(berths);
  if (fallback === undefined) return undefined;
  for (let attempt = 0; attempt < MOST_THROWS; attempt++) {
    const ships = throwShips(berths, random);
    if (ships !== undefined) return ships;
  }
  return fallback;
}

/** A whole fleet, drawn evenly, on a map that has room for one. */
export function drawFleet(map: Omit<Harbour, "ships">, random: Random): Ship[] {
  const ships = drawShips({ settings: map.settings, land: map.land, ships: [] }, random);
  if (ships === undefined) throw new RangeError("This map has no room for its fleet.");
  return ships;
}
