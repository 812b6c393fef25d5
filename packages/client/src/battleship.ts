/* What a Battleship player holds before it becomes a move: a ship to place, or the marks of a salvo. */

import {
  type BattleshipView,
  type Cell,
  cellNamed,
  checkTarget,
  columnOf,
  formatCell,
  type Hint,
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

/** The cells that a player has marked for a salvo, as they stand in one view. */
export interface SalvoMarks {
  /** Their names, in the order marked. */
  readonly cells: readonly string[];
  /** How many shots the turn has; 0 while it is not the player's turn. */
  readonly shots: number;
  /** The salvo, once every shot has its mark. */
  readonly move: Move | undefined;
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

/** Turns a placed ship about the cell that it is held by, or else about any of its cells that leaves it room. */
export function turnOnMap(view: BattleshipView, held: ShipDrop["ship"]): ShipDrop {
  const head = cellNamed(held.at, view.settings);
  const step = held.orientation === "horizontal" ? 1 : view.settings.size;
  const about = (grip: number): ShipDrop => dropShip(view, turnInHand({ ...held, grip }), head + grip * step);
  return [held.grip, ...Array(held.length).keys()].map(about).find(({ fits }) => fits) ?? about(held.grip);
}

/**
 * What is left of the chosen cells in this view. A front end keeps the chosen ones as they are when it fires:
 * each mark goes as its shot lands, and after a refusal all are still there.
 */
export function salvoMarks(view: BattleshipView, chosen: readonly string[]): SalvoMarks {
  const { settings, enemy, turn, seat, salvo = 0 } = view;
  const shots = turn === seat ? salvo : 0;
  const cells = chosen.filter((at) => checkTarget(settings, enemy.shots, at).ok).slice(0, shots);
  const isWhole = shots > 0 && cells.length === shots;
  return { cells, shots, move: isWhole ? { type: "salvo", at: cells } : undefined };
}

/** The chosen cells once a cell has been marked, or has had its mark taken off. A lone mark simply moves. */
export function toggleMark(
  view: BattleshipView,
  chosen: readonly string[],
  cell: Cell,
): { readonly cells: readonly string[]; readonly refusal?: string } {
  const { cells, shots } = salvoMarks(view, chosen);
  const name = formatCell(cell, view.settings);
  if (shots === 0) return { cells: chosen };
  if (cells.includes(name)) return { cells: cells.filter((at) => at !== name) };
  const target = checkTarget(view.settings, view.enemy.shots, name);
  if (!target.ok) return { cells, refusal: target.message };
  if (shots === 1) return { cells: [name] };
  if (cells.length < shots) return { cells: [...cells, name] };
  return { cells, refusal: `All ${shots} shots are marked. Fire, or take a mark off.` };
}

/** The cells at which a hint says to fire. */
export function hintedCells(hint: Hint | undefined): string[] {
  return hint?.game === "battleship" ? [hint.move.at].flat() : [];
}

/** `3 of 5 marked`. */
export function describeMarks({ cells, shots }: SalvoMarks): string {
  return `${cells.length} of ${shots} marked`;
}
