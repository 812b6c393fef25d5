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

const namedShipSchema = namedObject("Wreck", "A ship sunk under rules that do not show its cells.", {
  ...hullSchema.shape,
  life: doc(z.int(), "Its cells that have not been hit."),
});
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

export const battleshipSpectatorViewSchema = namedObject("BattleshipSpectatorView", "What both sides know.", {
  ...battleshipViewSchema.shape,
  seat: doc(z.null(), "Always null."),
  own: doc(seaSchema, "The first player's map."),
  enemy: doc(seaSchema, "The second player's map."),
});
export interface BattleshipSpectatorView extends Infer<typeof battleshipSpectatorViewSchema> {}

/** One of the two maps of a view. */
export type Side = "own" | "enemy";

/** A player's view or a spectator's. */
export type AnyBattleshipView = BattleshipView | BattleshipSpectatorView;

/** Whether a ship's place is known. */
export function isLocated(ship: NamedShip | LocatedShip): ship is LocatedShip {
  return "cells" in ship;
}

/** The rows of a grid. They are made from character codes, since joining a hundred small strings is slow. */
function rowsOf(codes: readonly number[], size: number): string[] {
  const text = String.fromCharCode(...codes);
  const rows: string[] = [];
  for (let start = 0; start < text.length; start += size) rows.push(text.slice(start, start + size));
  return rows;
}

/** A view of all that `sea` holds, so secrets must be taken out first. Other cells are drawn as `rest`. */
function shown(
  sea: Sea,
  settings: BattleshipSettings,
  rest: "water" | "hidden",
  marksWrecks = true,
): OwnSeaView {
  const { shots, struck, ready } = sea;
  const codes = Array<number>(settings.size ** 2).fill(GRID_CHARACTERS[rest].charCodeAt(0));
  const mark = (cells: readonly Cell[], status: CellStatus): void => {
    const code = GRID_CHARACTERS[status].charCodeAt(0);
    for (const cell of cells) codes[cell] = code;
  };
  if (rest === "hidden") mark(clearedCells(settings, shots), "water");
  for (const { cells } of sea.ships) mark(cells, "ship");
  mark(struck, "shipHit");
  mark(
    struck.filter((_, index) => shots[index]?.result === "miss"),
    "waterHit",
  );
  mark(sea.land, "land");
  const ships = sea.ships.map((placed) => {
    const { ship, at, orientation, cells, tags } = placed;
    const life = lifeOf(placed, struck);
    if (life === 0 && marksWrecks) mark(cells, "shipDestroyed");
    const names = cells.map((cell) => formatCell(cell, settings));
    return { ship, length: cells.length, life, at, orientation, cells: names, tags };
  });
  return { grid: rowsOf(codes, settings.size), ships, shots, ready };
}

/** Tags are a player's own notes, so nobody else gets them. */
function withoutTags(sea: Sea): Sea {
  return { ...sea, ships: sea.ships.map((ship) => ({ ...ship, tags: [] })) };
}

/** The ships in view, and the land still hidden. */
function opened(sea: Sea, settings: BattleshipSettings): SeaView {
  const rest = settings.map === "square" ? "water" : "hidden";
  return shown({ ...withoutTags(sea), land: [] }, settings, rest, RULE_SETS[settings.rules].showSunk);
}

/** Built from the shots alone, so it cannot give away a ship or the land. */
function observed({ shots, struck, ready }: Sea, settings: BattleshipSettings): SeaView {
  const located: Ship[] = [];
  const named: NamedShip[] = [];
  for (const { ship, cells: names } of shots) {
    if (ship === undefined) continue;
    const cells = names?.map((name) => cellNamed(name, settings)) ?? [];
    const [head, next] = cells;
    if (head === undefined) named.push({ ...unwrap(parseShip(ship, settings)), life: 0 });
    else {
      const orientation = next === head + settings.size ? "vertical" : "horizontal";
      located.push({ ship, at: formatCell(head, settings), orientation, tags: [], cells });
    }
  }
  const view = shown({ land: [], ships: located, shots, struck, ready, changes: 0 }, settings, "hidden");
  return named.length > 0 ? { ...view, ships: named } : view;
}

/** A map as anyone may know it. */
function publicSea({ phase, seas, settings }: BattleshipState, owner: Seat): SeaView {
  return phase === "ended"
    ? shown(withoutTags(seas[owner]), settings, "water")
    : observed(seas[owner], settings);
}

function viewWith<Sides>(state: BattleshipState, sides: Sides): Omit<BattleshipView, "seat" | Side> & Sides {
  const { game, settings, phase, salvo } = state;
  const turn = phase === "playing" && salvo !== undefined && { salvo };
  return { game, settings, ...commonViewOf(state), fleet: fleetOf(settings), ...turn, ...sides };
}

/** A seat's own map in full, and of the other what the seat may know. */
export function viewBattleship(state: BattleshipState, seat: Seat): BattleshipView {
  const { phase, settings, seas } = state;
  const isOpen = settings.open && seat === 0 && seas[1].ready && phase !== "ended";
  const enemy = isOpen ? opened(seas[1], settings) : publicSea(state, other(seat));
  return viewWith(state, { seat, own: shown(seas[seat], settings, "water"), enemy });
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
export function viewAfterShot(view: BattleshipView, { type: _, seat, ...shot }: ShotEvent): BattleshipView {
  const { settings, own, enemy } = view;
  const [target, shooter] = seat === view.seat ? [enemy, own] : [own, enemy];
  const next = { ...view, ...turnAfter(view, seat, [...target.shots, shot], shooter.shots) };
  const struck = (sea: SeaView): Sea => knownSea({ ...sea, shots: [...sea.shots, shot] }, settings);
  if (seat !== view.seat) return { ...next, own: shown(struck(own), settings, "water") };
  return { ...next, enemy: (settings.open && seat === 0 ? opened : observed)(struck(enemy), settings) };
}
