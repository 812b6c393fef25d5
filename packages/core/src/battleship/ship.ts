import * as z from "zod/mini";
import { accept, type Refusal, type Result, refuse } from "../result.ts";
import { doc, type Infer, listUpTo, namedObject, textsSchema, textUpTo } from "../schema.ts";
import { foldCase, quote } from "../text.ts";
import {
  allCells,
  type Cell,
  type CellNaming,
  cellNamed,
  cellSchema,
  columnOf,
  displayCell,
  formatCell,
  parseCell,
  rowOf,
  withSurroundings,
} from "./cell.ts";
import {
  describeShips,
  type FleetSettings,
  fleetOf,
  fleetWithout,
  type Hull,
  hullSchema,
  mayTouch,
  parseShip,
} from "./fleet.ts";

const MOST_TAGS = 8;
const LONGEST_TAG = 20;
// Many scripts spell their letters with combining marks.
const TAG = new RegExp(`^(?:[\\p{L}\\p{N}]\\p{M}{0,4}){1,${LONGEST_TAG}}$`, "u");

/** Across and down. */
export const ORIENTATIONS = ["horizontal", "vertical"] as const;

/** One of {@link ORIENTATIONS}. */
export type Orientation = (typeof ORIENTATIONS)[number];

/** One way in which a ship can lie on an empty map. */
export interface ShipPosition {
  readonly head: Cell;
  readonly orientation: Orientation;
  /** In reading order. */
  readonly cells: readonly Cell[];
}

/** A ship's place as a player asks for it, not yet checked. */
export const shipRequestSchema = z.strictObject({
  ship: z.string(),
  at: doc(z.string(), "The cell of its head, such as `b7`."),
  orientation: z.enum(ORIENTATIONS),
  tags: z.optional(textsSchema),
});
export interface ShipRequest extends Infer<typeof shipRequestSchema> {}

export const placementSchema = namedObject("Placement", "A ship's place, as the rules accepted it.", {
  ship: hullSchema.shape.ship,
  at: doc(cellSchema, "Its head: the top-most, left-most cell."),
  orientation: z.enum(ORIENTATIONS),
  tags: listUpTo(MOST_TAGS, textUpTo(200)),
});
export interface Placement extends Infer<typeof placementSchema> {}

/** A ship on a map. */
export interface Ship extends Placement {
  readonly cells: readonly Cell[];
}

/** One side's map, as far as placing ships goes. */
export interface OwnMap {
  readonly settings: CellNaming & FleetSettings;
  readonly land: readonly Cell[];
  readonly ships: readonly Ship[];
}

/** The other orientation. */
export function turned(orientation: Orientation): Orientation {
  return orientation === "horizontal" ? "vertical" : "horizontal";
}

/** The cells that a ship would cover, cut short where it runs off the map. */
export function spanOf(head: Cell, length: number, orientation: Orientation, size: number): Cell[] {
  const across = orientation === "horizontal";
  const room = size - (across ? columnOf(head, size) : rowOf(head, size));
  return Array.from({ length: Math.min(length, room) }, (_, index) => head + index * (across ? 1 : size));
}

/** Every position of a ship of this length on an empty map: head by head, across before down. A ship of one cell lies across. */
export function shipPositions(length: number, size: number): ShipPosition[] {
  const orientations = length === 1 ? ORIENTATIONS.slice(0, 1) : ORIENTATIONS;
  const from = (head: Cell): ShipPosition[] =>
    orientations.map((orientation) => ({
      head,
      orientation,
      cells: spanOf(head, length, orientation, size),
    }));
  return allCells(size)
    .flatMap(from)
    .filter(({ cells }) => cells.length === length);
}

/** The ship of this type whose head is on this cell. */
export function shipAt(hull: Hull, head: Cell, orientation: Orientation, naming: CellNaming): Ship {
  const cells = spanOf(head, hull.length, orientation, naming.size);
  return { ship: hull.ship, at: formatCell(head, naming), orientation, tags: [], cells };
}

/** A ship as events and moves carry it. */
export function placementOf({ ship, at, orientation, tags }: Placement): Placement {
  return { ship, at, orientation, tags };
}

/** The cells that a ship keeps other ships off: its own, and where ships may not touch those around it. */
export function claimedCells({ cells }: Pick<Ship, "cells">, settings: FleetSettings): readonly Cell[] {
  return mayTouch(settings) ? cells : withSurroundings(cells, settings.size);
}

/** The cells on which no further ship can lie. */
export function blockedCells({ land, ships, settings }: OwnMap): Set<Cell> {
  return new Set([...land, ...ships.flatMap((ship) => claimedCells(ship, settings))]);
}

/** Where else the ship would fit: the nearest head, and on the spot if it were turned. */
function advice(map: OwnMap, hull: Hull, head: Cell, orientation: Orientation): string {
  const { size } = map.settings;
  const blocked = blockedCells(map);
  const fits = (cell: Cell, way: Orientation): boolean =>
    spanOf(cell, hull.length, way, size).filter((covered) => !blocked.has(covered)).length === hull.length;
  const distance = (cell: Cell): number =>
    Math.abs(rowOf(cell, size) - rowOf(head, size)) + Math.abs(columnOf(cell, size) - columnOf(head, size));
  const [nearest] = allCells(size)
    .filter((cell) => fits(cell, orientation))
    .sort((a, b) => distance(a) - distance(b));
  const ways = [
    ...(nearest === undefined ? [] : [displayCell(nearest, map.settings)]),
    ...(fits(head, turned(orientation)) ? [turned(orientation)] : []),
  ];
  return ways.length > 0 ? `Try ${ways.join(", or ")}.` : `No ${orientation} place is free for it.`;
}

function obstacleTo(map: OwnMap, hull: Hull, head: Cell, ship: Ship): Refusal | undefined {
  const display = (cell: Cell): string => displayCell(cell, map.settings);
  const refusal = (code: Refusal["code"], fault: string): Refusal => {
    const subject = `${hull.ship === "aircraft carrier" ? "An" : "A"} ${hull.ship} at ${display(head)}`;
    return refuse(code, `${subject} would ${fault}.`, advice(map, hull, head, ship.orientation));
  };
  if (ship.cells.length < hull.length) {
    const edge = display(ship.cells.at(-1) ?? head);
    return refusal("off-map", `run off the map: it is ${hull.length} long and the map ends at ${edge}`);
  }
  for (const cell of ship.cells) {
    if (map.land.includes(cell)) return refusal("on-land", `run aground: ${display(cell)} is land`);
    const there = map.ships.find(({ cells }) => cells.includes(cell));
    if (there !== undefined) return refusal("overlap", `overlap your ${there.ship} at ${display(cell)}`);
  }
  const near = map.ships.find((placed) =>
    claimedCells(placed, map.settings).some((cell) => ship.cells.includes(cell)),
  );
  if (near === undefined) return undefined;
  return refusal("touching", `touch your ${near.ship}, and here ships may not touch, even at a corner`);
}

/** The ship that a request adds to a map, or why it cannot lie there. */
export function placeShip(map: OwnMap, request: ShipRequest): Result<Ship> {
  const { settings, ships } = map;
  const hull = parseShip(request.ship, settings);
  if (!hull.ok) return hull;
  const left = fleetWithout(settings, ships);
  if (!left.some(({ ship }) => ship === hull.value.ship)) {
    const allowed = describeShips(fleetOf(settings).filter(({ ship }) => ship === hull.value.ship));
    const next = left.length > 0 ? `Still to place: ${describeShips(left)}.` : "The fleet is complete.";
    return refuse(
      "no-ship-left",
      `The fleet has only ${allowed}, already placed.`,
      `Remove one to move it. ${next}`,
    );
  }
  const head = parseCell(request.at, settings);
  if (!head.ok) return head;
  const tags = parseTags(request.tags ?? []);
  if (!tags.ok) return tags;
  const ship = { ...shipAt(hull.value, head.value, request.orientation, settings), tags: tags.value };
  return obstacleTo(map, hull.value, head.value, ship) ?? accept(ship);
}

/** A whole layout on an empty map: every ship, or the reason why one does not fit. */
export function placeShips(map: Omit<OwnMap, "ships">, requests: readonly ShipRequest[]): Result<Ship[]> {
  const ships: Ship[] = [];
  for (const request of requests) {
    const ship = placeShip({ settings: map.settings, land: map.land, ships }, request);
    if (!ship.ok) return ship;
    ships.push(ship.value);
  }
  return accept(ships);
}

/** A ship in another way of naming cells. Only the spelling changes, so the largest map serves for any. */
export function respell(ship: Placement, from: CellNaming["letters"], to: CellNaming["letters"]): Placement {
  const at = formatCell(cellNamed(ship.at, { size: 10, letters: from }), { size: 10, letters: to });
  return { ...placementOf(ship), at };
}

/** Each tag once, spelt as it came first. */
export function distinctTags(tags: readonly string[]): string[] {
  const spellings = new Map<string, string>();
  for (const tag of tags) if (!spellings.has(foldCase(tag))) spellings.set(foldCase(tag), tag);
  return [...spellings.values()];
}

/** The tags of one ship, without repeats. */
export function parseTags(typed: readonly string[]): Result<string[]> {
  const bad = typed.find((tag) => !TAG.test(tag));
  const rule = `A tag is 1 to ${LONGEST_TAG} letters or digits.`;
  if (bad !== undefined) return refuse("bad-tag", `${quote(bad)} cannot be a tag. ${rule}`);
  const tags = distinctTags(typed);
  if (tags.length <= MOST_TAGS) return accept(tags);
  return refuse("bad-tag", `A ship has at most ${MOST_TAGS} tags; ${tags.length} were given.`);
}
