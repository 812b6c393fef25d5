import * as z from "zod/mini";
import { commonViewOf, commonViewSchema, ownSeatSchema } from "../common/state.ts";
import { other, type Seat } from "../players.ts";
import { unwrap } from "../result.ts";
import { doc, type Infer, namedObject, textsSchema } from "../schema.ts";
import { allCells, type Cell, cellNamed, formatCell } from "./cell.ts";
import { clearedCells, type ShotEvent, shotSchema, turnAfter } from "./events.ts";
import { fleetOf, hullSchema, parseShip, RULE_SETS } from "./fleet.ts";
import { type BattleshipSettings, battleshipSettingsSchema } from "./settings.ts";
import { placementOf, placementSchema, type Ship } from "./ship.ts";
import { type BattleshipState, lifeOf, type Sea } from "./state.ts";

/** The character that stands for each status of a cell in a view's `grid`. */
export const GRID_CHARACTERS = {
  hidden: "?",
  water: "~",
  waterHit: "o",
  ship: "S",
  shipHit: "X",
  shipDestroyed: "#",
  land: "^",
} as const;

/** What is known of a cell. */
export type CellStatus = keyof typeof GRID_CHARACTERS;

const LEGEND = Object.entries(GRID_CHARACTERS).map(
  ([status, character]) => `\`${character}\` ${status.replace(/[A-Z]/, " $&").toLowerCase()}`,
);

const namedShipSchema = namedObject(
  "Wreck",
  "A ship sunk under classic rules, which do not show its cells.",
  {
    ...hullSchema.shape,
    life: doc(z.int(), "Its cells that have not been hit."),
  },
);
/** A ship that is known to exist. */
interface NamedShip extends Infer<typeof namedShipSchema> {}

const locatedShipSchema = namedObject("Ship", "A ship whose place is known.", {
  ...namedShipSchema.shape,
  ...placementSchema.shape,
  cells: textsSchema,
});
export interface LocatedShip extends Infer<typeof locatedShipSchema> {}

const ownSeaSchema = namedObject("OwnSea", "Your map.", {
  grid: doc(textsSchema, `A string for each row: ${LEGEND.join(", ")}.`),
  ships: z.array(locatedShipSchema),
  shots: doc(z.array(shotSchema), "The shots at this map, in order."),
  ready: doc(z.boolean(), "Whether this side has placed its fleet."),
});
interface OwnSeaView extends Infer<typeof ownSeaSchema> {}

const seaSchema = namedObject("EnemySea", "The other map, as far as you know it.", {
  ...ownSeaSchema.shape,
  ships: doc(z.array(z.union([locatedShipSchema, namedShipSchema])), "The sunk ones; all if open or ended."),
});
/** Either side's map, as far as a seat knows it. */
export interface SeaView extends Infer<typeof seaSchema> {}

export const battleshipViewSchema = namedObject("BattleshipView", "All that you may know of a battle.", {
  game: z.literal("battleship"),
  settings: battleshipSettingsSchema,
  seat: ownSeatSchema,
  ...commonViewSchema.shape,
  fleet: doc(z.array(hullSchema), "The ships that each side has."),
  salvo: doc(z.optional(z.int()), "Under salvo rules, in play: how many shots the present turn has."),
  own: ownSeaSchema,
  enemy: seaSchema,
});
export interface BattleshipView extends Infer<typeof battleshipViewSchema> {}

export const battleshipSpectatorViewSchema = namedObject(
  "BattleshipSpectatorView",
  "What both players know of a battle.",
  {
    ...battleshipViewSchema.shape,
    seat: doc(z.null(), "Always null."),
    own: doc(seaSchema, "The first player's map."),
    enemy: doc(seaSchema, "The second player's map."),
  },
);
export interface BattleshipSpectatorView extends Infer<typeof battleshipSpectatorViewSchema> {}

/** Whether a ship's place is known. */
export function isLocated(ship: NamedShip | LocatedShip): ship is LocatedShip {
  return "cells" in ship;
}

/** Draws a view's `grid`. It keeps character codes, since joining a hundred small strings is slow. */
class GridBuilder {
  readonly #size: number;
  readonly #codes: number[];

  constructor(size: number, status: CellStatus) {
    this.#size = size;
    this.#codes = Array<number>(size * size).fill(GRID_CHARACTERS[status].charCodeAt(0));
  }

  mark(cells: readonly Cell[], status: CellStatus): void {
    const code = GRID_CHARACTERS[status].charCodeAt(0);
    for (const cell of cells) this.#codes[cell] = code;
  }

  markShots({ struck, shots }: Pick<Sea, "struck" | "shots">): void {
    struck.forEach((cell, index) => {
      const character = shots[index]?.result === "miss" ? GRID_CHARACTERS.waterHit : GRID_CHARACTERS.shipHit;
      this.#codes[cell] = character.charCodeAt(0);
    });
  }

  rows(): string[] {
    const text = String.fromCharCode(...this.#codes);
    const rows: string[] = [];
    for (let start = 0; start < text.length; start += this.#size)
      rows.push(text.slice(start, start + this.#size));
    return rows;
  }
}

function locate(ship: Ship, sea: Sea, settings: BattleshipSettings, tags: readonly string[]): LocatedShip {
  return {
    ship: ship.ship,
    length: ship.cells.length,
    life: lifeOf(ship, sea.struck),
    at: ship.at,
    orientation: ship.orientation,
    cells: ship.cells.map((cell) => formatCell(cell, settings)),
    tags,
  };
}

/** A map with nothing hidden. Tags are a player's own notes, so only their owner gets them. */
function revealed(sea: Sea, settings: BattleshipSettings, withTags: boolean): OwnSeaView {
  const grid = new GridBuilder(settings.size, "water");
  for (const ship of sea.ships) grid.mark(ship.cells, "ship");
  grid.markShots(sea);
  grid.mark(sea.land, "land");
  const ships = sea.ships.map((ship) => locate(ship, sea, settings, withTags ? ship.tags : []));
  for (const [index, { cells }] of sea.ships.entries())
    if (ships[index]?.life === 0) grid.mark(cells, "shipDestroyed");
  return { grid: grid.rows(), ships, shots: sea.shots, ready: sea.ready };
}

/** The ships in view, and the land still hidden. */
function opened(sea: Sea, settings: BattleshipSettings): SeaView {
  const grid = new GridBuilder(settings.size, settings.map === "square" ? "water" : "hidden");
  grid.mark(clearedCells(settings, sea.shots), "water");
  for (const ship of sea.ships) grid.mark(ship.cells, "ship");
  grid.markShots(sea);
  for (const ship of RULE_SETS[settings.rules].showSunk ? sea.ships : []) {
    if (lifeOf(ship, sea.struck) === 0) grid.mark(ship.cells, "shipDestroyed");
  }
  const ships = sea.ships.map((ship) => locate(ship, sea, settings, []));
  return { grid: grid.rows(), ships, shots: sea.shots, ready: sea.ready };
}

/** Built from the shots alone, so it cannot give away a ship or the land. */
function observed(sea: Pick<Sea, "shots" | "struck" | "ready">, settings: BattleshipSettings): SeaView {
  const grid = new GridBuilder(settings.size, "hidden");
  grid.mark(clearedCells(settings, sea.shots), "water");
  grid.markShots(sea);
  const ships: (NamedShip | LocatedShip)[] = [];
  for (const { ship, cells: names } of sea.shots) {
    if (ship === undefined) continue;
    if (names === undefined) {
      ships.push({ ship, length: unwrap(parseShip(ship, settings)).length, life: 0 });
      continue;
    }
    const cells = names.map((name) => cellNamed(name, settings));
    const [head = 0, next = head + 1] = cells;
    const orientation = next - head === 1 ? "horizontal" : "vertical";
    grid.mark(cells, "shipDestroyed");
    const at = formatCell(head, settings);
    ships.push({ ship, length: cells.length, life: 0, at, orientation, cells: names, tags: [] });
  }
  return { grid: grid.rows(), ships, shots: sea.shots, ready: sea.ready };
}

/** A map as anyone may know it. */
function publicSea({ phase, seas, settings }: BattleshipState, owner: Seat): SeaView {
  return phase === "ended" ? revealed(seas[owner], settings, false) : observed(seas[owner], settings);
}

function enemySea(state: BattleshipState, seat: Seat): SeaView {
  const { phase, settings, seas } = state;
  const isOpen = settings.open && seat === 0 && seas[1].ready && phase !== "ended";
  return isOpen ? opened(seas[1], settings) : publicSea(state, other(seat));
}

function viewWith<Sides>(
  state: BattleshipState,
  sides: Sides,
): Omit<BattleshipView, "seat" | "own" | "enemy"> & Sides {
  return {
    game: "battleship",
    settings: state.settings,
    ...commonViewOf(state),
    fleet: fleetOf(state.settings),
    ...(state.phase === "playing" && state.salvo !== undefined && { salvo: state.salvo }),
    ...sides,
  };
}

/** A seat's own map in full, and of the other what the seat may know. */
export function viewBattleship(state: BattleshipState, seat: Seat): BattleshipView {
  const own = revealed(state.seas[seat], state.settings, true);
  return viewWith(state, { seat, own, enemy: enemySea(state, seat) });
}

/** Both maps as the shots have shown them, and at the end in full. */
export function spectateBattleship(state: BattleshipState): BattleshipSpectatorView {
  return viewWith(state, { seat: null, own: publicSea(state, 0), enemy: publicSea(state, 1) });
}

/** As much of a map as a view has of it. */
export function knownSea({ grid, ships, shots, ready }: SeaView, settings: BattleshipSettings): Sea {
  const characters = grid.join("");
  const cellsOf = (names: readonly string[]): Cell[] => names.map((name) => cellNamed(name, settings));
  return {
    land: allCells(settings.size).filter((cell) => characters[cell] === GRID_CHARACTERS.land),
    ships: ships.filter(isLocated).map((ship) => ({ ...placementOf(ship), cells: cellsOf(ship.cells) })),
    shots,
    struck: cellsOf(shots.map(({ at }) => at)),
    ready,
    changes: 0,
  };
}

/** The view after one more shot, worked out from the view alone. */
export function viewAfterShot(
  view: BattleshipView,
  { type: _type, seat, ...shot }: ShotEvent,
): BattleshipView {
  const { settings, own, enemy } = view;
  const [target, shooter] = seat === view.seat ? [enemy, own] : [own, enemy];
  const next = { ...view, ...turnAfter(view, seat, [...target.shots, shot], shooter.shots) };
  const struck = (sea: SeaView): Sea => knownSea({ ...sea, shots: [...sea.shots, shot] }, settings);
  if (seat !== view.seat) return { ...next, own: revealed(struck(own), settings, true) };
  return { ...next, enemy: (settings.open && seat === 0 ? opened : observed)(struck(enemy), settings) };
}
