import {
  type BattleshipView,
  type Cell,
  cellNamed,
  columnOf,
  formatCell,
  type Hull,
  type Move,
  type Orientation,
  placementOf,
  previewShip,
  rowOf,
  shipTypes,
  spanOf,
  turned,
  unplacedShips,
} from "@gridplay/core";

/** The ship that a player is placing or moving. */
export interface ShipInHand extends Hull {
  readonly orientation: Orientation;
  readonly tags: readonly string[];
  /** Which of its cells it is held by, from 0 at its head. */
  readonly grip: number;
  /** Its head, if it is on the map already. */
  readonly at?: string;
}

/** What putting the ship in hand down would do. */
export interface ShipDrop {
  /** The ship in its new place. */
  readonly ship: ShipInHand & { readonly at: string };
  readonly cells: readonly Cell[];
  readonly fits: boolean;
  /** Whether it would fit, but for the rule that ships may not touch. */
  readonly touches: boolean;
  readonly move: Move;
}

/** An unplaced ship: the wanted type with its tags if one is left, or else the longest. */
export function takeFromDock(view: BattleshipView, wanted: Partial<ShipInHand> = {}): ShipInHand | undefined {
  const { orientation = "horizontal", tags = [] } = wanted;
  const left = unplacedShips(view);
  const hull = left.find(({ ship }) => ship === wanted.ship) ?? left[0];
  return hull && { ...hull, orientation, tags: hull.ship === wanted.ship ? tags : [], grip: 0 };
}

/** The placed ship that covers a cell, held by that cell. */
export function takeFromMap(view: BattleshipView, cell: Cell): ShipInHand | undefined {
  const name = formatCell(cell, view.settings);
  const ship = view.own.ships.find(({ cells }) => cells.includes(name));
  return ship && { ...placementOf(ship), length: ship.length, grip: ship.cells.indexOf(name) };
}

/** The next type in the dock; after the last comes the first. */
export function takeNextType(
  view: BattleshipView,
  { ship, orientation }: ShipInHand,
): ShipInHand | undefined {
  const types = shipTypes(unplacedShips(view));
  return takeFromDock(view, { ship: types[(types.indexOf(ship) + 1) % types.length], orientation });
}

/** What is in hand once the view has changed. A ship that is no longer where it was gives way to the dock's next. */
export function stillInHand(view: BattleshipView, held: ShipInHand | undefined): ShipInHand | undefined {
  if (held?.at === undefined) return takeFromDock(view, held);
  const { at, ship, orientation } = held;
  const placed = view.own.ships.find(
    (other) => other.at === at && other.ship === ship && other.orientation === orientation,
  );
  return placed ? { ...held, tags: placed.tags } : takeFromDock(view, { orientation });
}

/** The ship in hand, turned by a quarter. */
export function turnInHand(held: ShipInHand): ShipInHand {
  return { ...held, orientation: turned(held.orientation) };
}

/** Puts the ship down with its grip on a cell. It slides back from an edge, so that a rough aim will do. */
export function dropShip(view: BattleshipView, held: ShipInHand, cell: Cell): ShipDrop {
  const { size } = view.settings;
  const slid = (index: number): number => Math.min(Math.max(index - held.grip, 0), size - held.length);
  const [row, column] = [rowOf(cell, size), columnOf(cell, size)];
  const head = held.orientation === "horizontal" ? row * size + slid(column) : slid(row) * size + column;
  const ship = { ...held, at: formatCell(head, view.settings) };
  const placed = previewShip(view, ship, held.at);
  // A layout is refused for the later of two ships that clash, so one that does not fit goes last.
  const layout = placed.ok
    ? view.own.ships.map((other) => (other.at === held.at ? ship : other))
    : [...view.own.ships.filter(({ at }) => at !== held.at), ship];
  const ships = layout.map(placementOf);
  return {
    ship,
    cells: spanOf(head, held.length, held.orientation, size),
    fits: placed.ok,
    touches: !placed.ok && placed.code === "touching",
    move: held.at === undefined ? { type: "put", ...placementOf(ship) } : { type: "arrange", ships },
  };
}

/** The cell by which a placed ship is held, for dropping it where it is. */
export function grippedCell({ settings }: BattleshipView, held: ShipDrop["ship"]): Cell {
  return cellNamed(held.at, settings) + held.grip * (held.orientation === "horizontal" ? 1 : settings.size);
}

/** Turns a placed ship about the cell that it is held by, or else about any of its cells that leaves it room. */
export function turnOnMap(view: BattleshipView, held: ShipDrop["ship"]): ShipDrop {
  const about = (grip: number): ShipDrop =>
    dropShip(view, turnInHand({ ...held, grip }), grippedCell(view, { ...held, grip }));
  return [held.grip, ...Array(held.length).keys()].map(about).find(({ fits }) => fits) ?? about(held.grip);
}
