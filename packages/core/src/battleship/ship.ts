import { accept, type Refusal, type Result, refuse } from "../result.ts";
import {
  allCells,
  type Cell,
  type Chart,
  columnOf,
  formatCell,
  parseCell,
  rowOf,
  speakCell,
} from "./cell.ts";
import {
  describeShips,
  type FleetSettings,
  fleetOf,
  fleetWithout,
  type Hull,
  parseShip,
  type ShipName,
} from "./fleet.ts";
import { parseTags } from "./tag.ts";

/** Across and down. */
export const ORIENTATIONS = ["horizontal", "vertical"] as const;
/** One of {@link ORIENTATIONS}. */
export type Orientation = (typeof ORIENTATIONS)[number];

/** The other orientation. */
export function turned(orientation: Orientation): Orientation {
  return orientation === "horizontal" ? "vertical" : "horizontal";
}

/** A ship's place as a player asks for it, not yet checked. */
export interface ShipRequest {
  readonly ship: string;
  readonly at: string;
  readonly orientation: Orientation;
  readonly tags?: readonly string[];
}

/** A ship's place as the rules accepted it. `at` is its top-most, left-most cell. */
export interface Placement extends ShipRequest {
  readonly ship: ShipName;
  readonly tags: readonly string[];
}

/** A ship on a map. */
export interface Ship extends Placement {
  readonly cells: readonly Cell[];
}

/** One side's map, as far as placing ships goes. */
export interface Harbour {
  readonly settings: Chart & FleetSettings;
  readonly land: readonly Cell[];
  readonly ships: readonly Ship[];
}

/** The cells that a ship would cover, cut short where it runs off the map. */
export function spanOf(head: Cell, length: number, orientation: Orientation, size: number): Cell[] {
  const across = orientation === "horizontal";
  const room = size - (across ? columnOf(head, size) : rowOf(head, size));
  return Array.from({ length: Math.min(length, room) }, (_, index) => head + index * (across ? 1 : size));
}

/** The ship of this type whose head is on this cell. */
export function shipAt({ ship, length }: Hull, head: Cell, orientation: Orientation, chart: Chart): Ship {
  const cells = spanOf(head, length, orientation, chart.size);
  return { ship, at: formatCell(head, chart), orientation, tags: [], cells };
}

/** A ship as events and moves carry it. */
export function placementOf({ ship, at, orientation, tags }: Placement): Placement {
  return { ship, at, orientation, tags };
}

/** The cells on which no further ship can lie. */
export function blockedCells({ land, ships }: Harbour): Set<Cell> {
  return new Set([...land, ...ships.flatMap((ship) => ship.cells)]);
}

/** Where else the ship would fit: the nearest head, and on the spot if it were turned. */
function advice(harbour: Harbour, hull: Hull, head: Cell, orientation: Orientation): string {
  const { size } = harbour.settings;
  const blocked = blockedCells(harbour);
  const fits = (cell: Cell, way: Orientation): boolean =>
    spanOf(cell, hull.length, way, size).filter((covered) => !blocked.has(covered)).length === hull.length;
  const distance = (cell: Cell): number =>
    Math.abs(rowOf(cell, size) - rowOf(head, size)) + Math.abs(columnOf(cell, size) - columnOf(head, size));
  const [nearest] = allCells(size)
    .filter((cell) => fits(cell, orientation))
    .sort((a, b) => distance(a) - distance(b));
  const ways = [
    ...(nearest === undefined ? [] : [speakCell(nearest, harbour.settings)]),
    ...(fits(head, turned(orientation)) ? [turned(orientation)] : []),
  ];
  return ways.length > 0 ? `Try ${ways.join(", or ")}.` : `No ${orientation} place is free for it.`;
}

function obstacleTo(harbour: Harbour, hull: Hull, head: Cell, ship: Ship): Refusal | undefined {
  const speak = (cell: Cell): string => speakCell(cell, harbour.settings);
  const refusal = (code: Refusal["code"], fault: string): Refusal => {
    const subject = `${hull.ship === "aircraft carrier" ? "An" : "A"} ${hull.ship} at ${speak(head)}`;
    return refuse(code, `${subject} would ${fault}. ${advice(harbour, hull, head, ship.orientation)}`);
  };
  if (ship.cells.length < hull.length) {
    const edge = speak(ship.cells.at(-1) ?? head);
    return refusal("off-map", `run off the map: it is ${hull.length} long and the map ends at ${edge}`);
  }
  for (const cell of ship.cells) {
    if (harbour.land.includes(cell)) return refusal("on-land", `run aground: ${speak(cell)} is land`);
    const there = harbour.ships.find(({ cells }) => cells.includes(cell));
    if (there !== undefined) return refusal("overlap", `overlap your ${there.ship} at ${speak(cell)}`);
  }
  return undefined;
}

/** The ship that a request adds to a map, or why it cannot lie there. */
export function berth(harbour: Harbour, request: ShipRequest): Result<Ship> {
  const { settings, ships } = harbour;
  const hull = parseShip(request.ship, settings);
  if (!hull.ok) return hull;
  const left = fleetWithout(settings, ships);
  if (!left.some(({ ship }) => ship === hull.value.ship)) {
    const allowed = describeShips(fleetOf(settings).filter(({ ship }) => ship === hull.value.ship));
    const next = left.length > 0 ? `Still to place: ${describeShips(left)}.` : "The fleet is complete.";
    return refuse(
      "no-ship-left",
      `The fleet has only ${allowed}, already placed. Remove one to move it. ${next}`,
    );
  }
  const head = parseCell(request.at, settings);
  if (!head.ok) return head;
  const tags = parseTags(request.tags ?? []);
  if (!tags.ok) return tags;
  const ship = { ...shipAt(hull.value, head.value, request.orientation, settings), tags: tags.value };
  return obstacleTo(harbour, hull.value, head.value, ship) ?? accept(ship);
}

/** A whole layout on an empty map: every ship, or the reason why one does not fit. */
export function berthAll(map: Omit<Harbour, "ships">, requests: readonly ShipRequest[]): Result<Ship[]> {
  const ships: Ship[] = [];
  for (const request of requests) {
    const ship = berth({ settings: map.settings, land: map.land, ships }, request);
    if (!ship.ok) return ship;
    ships.push(ship.value);
  }
  return accept(ships);
}
