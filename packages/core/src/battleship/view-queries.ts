import type { Result } from "../result.ts";
import { foldCase } from "../text.ts";
import { type Cell, formatCell } from "./cell.ts";
import { fleetWithout, type Hull, type ShipName, shipTypes } from "./fleet.ts";
import { distinctTags, type OwnMap, placeShip, type Ship, type ShipRequest } from "./ship.ts";
import {
  type AnyBattleshipView,
  type BattleshipView,
  type CellStatus,
  GRID_CHARACTERS,
  isLocated,
  knownSea,
  type LocatedShip,
  type SeaView,
  type Side,
} from "./view.ts";

/** Each status in words, for legends and screen readers. */
export const STATUS_NAMES: Record<CellStatus, string> = {
  hidden: "hidden",
  water: "water",
  waterHit: "miss",
  ship: "ship",
  shipHit: "hit",
  shipDestroyed: "sunk",
  land: "land",
};

/** One cell of a map, with all that it takes to draw it. */
export interface MapCell {
  readonly cell: Cell;
  readonly name: string;
  readonly status: CellStatus;
  /** The ship that is known to lie here. */
  readonly ship: LocatedShip | undefined;
  /** Whether it has been shot at; the status of land does not tell. */
  readonly struck: boolean;
  /** Whether it took the latest shot at this map. */
  readonly latest: boolean;
}

const STATUS_OF = new Map<string, CellStatus>(
  (Object.keys(GRID_CHARACTERS) as CellStatus[]).map((status) => [GRID_CHARACTERS[status], status]),
);

/** The statuses of a grid's cells, in reading order. */
export function statusesOf(grid: readonly string[]): CellStatus[] {
  return [...grid.join("")].map((character) => STATUS_OF.get(character) ?? "hidden");
}

/** The cells of one map, in reading order. */
export function mapCells(view: AnyBattleshipView, side: Side): MapCell[] {
  const { grid, ships, shots }: SeaView = view[side];
  const located = ships.filter(isLocated);
  const struck = new Set(shots.map(({ at }) => at));
  return statusesOf(grid).map((status, cell) => {
    const name = formatCell(cell, view.settings);
    const ship = located.find(({ cells }) => cells.includes(name));
    return { cell, name, status, ship, struck: struck.has(name), latest: shots.at(-1)?.at === name };
  });
}

/** The ships that the seat has still to place, longest first. */
export function unplacedShips(view: BattleshipView): Hull[] {
  return view.own.ready ? [] : fleetWithout(view.settings, view.own.ships);
}

/** The seat's own map, for trying ships on. */
export function ownMap({ settings, own }: BattleshipView): OwnMap {
  const { land, ships } = knownSea(own, settings);
  return { settings, land, ships };
}

/** What `put` would answer. `moving` is the head of a placed ship that is being moved, and so is not in the way. */
export function previewShip(view: BattleshipView, request: ShipRequest, moving?: string): Result<Ship> {
  const map = ownMap(view);
  return placeShip({ ...map, ships: map.ships.filter(({ at }) => at !== moving) }, request);
}

/** One ship in a display of damage. `life` is undefined while the seat cannot know it. */
export interface ShipDamage extends Hull {
  readonly life: number | undefined;
}

/** Every ship of one side, in the fleet's order, with its damage as far as it is known. */
export function fleetDamage(view: AnyBattleshipView, side: Side): ShipDamage[] {
  return shipTypes(view.fleet).flatMap((type) => {
    const known = view[side].ships.filter(({ ship }) => ship === type);
    return view.fleet
      .filter(({ ship }) => ship === type)
      .map((hull, index) => ({ ...hull, life: known[index]?.life }));
  });
}

/** Own ships, in the order placed, that have any of the names and all of the tags. */
export function findShips(
  { own }: BattleshipView,
  names: readonly ShipName[],
  tags: readonly string[],
): LocatedShip[] {
  const named = own.ships.filter(({ ship }) => names.length === 0 || names.includes(ship));
  return named.filter((ship) => tags.every((tag) => ship.tags.map(foldCase).includes(foldCase(tag))));
}

/** Every tag on the seat's ships, once. */
export function tagsInUse(view: BattleshipView): string[] {
  return distinctTags(view.own.ships.flatMap(({ tags }) => tags));
}
