import {
  type BattleshipView,
  type Cell,
  columnOf,
  formatCell,
  type Hull,
  type Move,
  type Orientation,
  placementOf,
  rowOf,
} from "@gridplay/core";

/** The ship that a player is placing or moving. */
export interface Hand extends Hull {
  readonly orientation: Orientation;
  readonly tags: readonly string[];
  /** Which of its cells it is held by, from 0 at its head. */
  readonly grip: number;
  /** Its head, if it is on the map already. */
  readonly at?: string;
}

/** The ship in hand, let down over a cell. It slides back from an edge, so that a rough aim will do. */
export function lowered(
  hand: Hand,
  cell: Cell,
  { settings }: BattleshipView,
): Hand & { readonly at: string } {
  const { size } = settings;
  const slid = (index: number): number => Math.min(Math.max(index - hand.grip, 0), size - hand.length);
  const [row, column] = [rowOf(cell, size), columnOf(cell, size)];
  const head = hand.orientation === "horizontal" ? row * size + slid(column) : slid(row) * size + column;
  return { ...hand, at: formatCell(head, settings) };
}

/** The move that puts a ship on the map, in place of the one whose head is at `from`. */
export function berthing(
  ship: Hand & { readonly at: string },
  from: string | undefined,
  view: BattleshipView,
): Move {
  if (from === undefined) return { type: "put", ...placementOf(ship) };
  return {
    type: "arrange",
    ships: view.own.ships.map((placed) => placementOf(placed.at === from ? ship : placed)),
  };
}
