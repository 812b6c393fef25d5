import * as z from "zod/mini";
import { canBeLost } from "../common/events.ts";
import { refuseOutOfTurn } from "../common/moves.ts";
import { other, type Seat } from "../players.ts";
import { createRandom, type Random } from "../random.ts";
import { accept, type Refusal, type Result, refuse } from "../result.ts";
import { defineMove, doc, type Infer } from "../schema.ts";
import { counted } from "../text.ts";
import { type Cell, displayCell, formatCell, parseCell, spellCell } from "./cell.ts";
import { type BattleshipEvent, clearedCells, type Shot } from "./events.ts";
import { describeShips, fleetWithout, RULE_SETS } from "./fleet.ts";
import { drawFleet, drawShips } from "./layout.ts";
import type { BattleshipSettings } from "./settings.ts";
import { placementOf, placeShip, placeShips, type Ship, shipRequestSchema } from "./ship.ts";
import { type BattleshipState, lifeOf, type Sea, seatMap } from "./state.ts";

const cellName = doc(z.string(), "A cell, such as `b7`.");

const SETUP_MOVES = [
  defineMove("put", "Battleship set-up: places one ship, with its head on `at`.", shipRequestSchema.shape),
  defineMove("remove", "Battleship set-up: takes back the ship on the cell `at`.", { at: cellName }),
  defineMove("arrange", "Battleship set-up: replaces your whole layout with these ships, all or nothing.", {
    ships: z.array(shipRequestSchema),
  }),
  defineMove("shuffle", "Battleship set-up: replaces your whole layout with a random one.", {}),
  defineMove("begin", "Battleship set-up: says that you are ready. Every ship must be placed.", {}),
  defineMove("quickStart", "Battleship set-up: places the remaining ships at random, then does `begin`.", {}),
] as const;
type SetupMove = Infer<(typeof SETUP_MOVES)[number]>;

/** The moves that fire. */
export const SHOT_MOVES = [
  defineMove("shoot", "Battleship: fires at a cell of the other map.", { at: cellName }),
  defineMove(
    "salvo",
    "Battleship, under salvo rules: fires at as many cells as the view's `salvo` says. Each is answered with a `shot` event.",
    { at: doc(z.array(z.string()), "Cells, such as `b7`.") },
  ),
] as const;

/** Everything that a Battleship player can do before the end. */
export const BATTLESHIP_MOVES = [
  ...SETUP_MOVES,
  ...SHOT_MOVES,
  defineMove("resign", "Battleship: gives the game up.", {}),
] as const;
export type BattleshipMove = Infer<(typeof BATTLESHIP_MOVES)[number]>;

type Events = Result<BattleshipEvent[]>;

function arranged(seat: Seat, ships: readonly Ship[]): BattleshipEvent {
  return { type: "arranged", seat, ships: ships.map(placementOf) };
}

function fleetRandom(state: BattleshipState, seat: Seat): Random {
  return createRandom(state.seed, "fleet", seat, state.seas[seat].changes);
}

/** Each new ship takes over the tags of one old ship of its type. */
function withTagsOf(old: readonly Ship[], ships: readonly Ship[]): Ship[] {
  const tagged = old.filter(({ tags }) => tags.length > 0);
  return ships.map((ship) => {
    const index = tagged.findIndex((earlier) => earlier.ship === ship.ship);
    return index < 0 ? ship : { ...ship, tags: tagged.splice(index, 1)[0]?.tags ?? [] };
  });
}

function remove(state: BattleshipState, seat: Seat, at: string): Events {
  const cell = parseCell(at, state.settings);
  if (!cell.ok) return cell;
  const ship = state.seas[seat].ships.find(({ cells }) => cells.includes(cell.value));
  if (ship !== undefined) return accept([{ type: "removed", seat, ship: ship.ship, at: ship.at }]);
  const name = displayCell(cell.value, state.settings);
  return refuse("no-ship-there", `You have no ship on ${name}. Name any cell of the ship to take back.`);
}

function begin(state: BattleshipState, seat: Seat): Events {
  const needsFleet = seat === 1 || state.settings.opponent !== "none";
  const missing = needsFleet ? fleetWithout(state.settings, state.seas[seat].ships) : [];
  if (missing.length === 0) return accept([{ type: "ready", seat }]);
  const advice = "Place them, or let quickStart do it.";
  return refuse("fleet-incomplete", `Still to place: ${describeShips(missing)}. ${advice}`);
}

function quickStart(state: BattleshipState, seat: Seat): Events {
  const map = seatMap(state, seat);
  const drawn = drawShips(map, fleetRandom(state, seat));
  if (drawn === undefined) {
    const missing = describeShips(fleetWithout(state.settings, map.ships));
    const advice = "Remove one, or shuffle the whole fleet.";
    return refuse("no-room", `Your ships leave no room for ${missing}. ${advice}`);
  }
  const placing = drawn.length > 0 ? [arranged(seat, [...map.ships, ...drawn])] : [];
  return accept([...placing, { type: "ready", seat }]);
}

function setUp(state: BattleshipState, seat: Seat, move: SetupMove): Events {
  const map = seatMap(state, seat);
  switch (move.type) {
    case "put": {
      const ship = placeShip(map, move);
      return ship.ok ? accept([{ type: "put", seat, ...placementOf(ship.value) }]) : ship;
    }
    case "arrange": {
      const ships = placeShips(map, move.ships);
      return ships.ok ? accept([arranged(seat, ships.value)]) : ships;
    }
    case "remove":
      return remove(state, seat, move.at);
    case "shuffle":
      return accept([arranged(seat, withTagsOf(map.ships, drawFleet(map, fleetRandom(state, seat))))]);
    case "begin":
      return begin(state, seat);
    case "quickStart":
      return quickStart(state, seat);
  }
}

/** What a shot at a cell of this map does. */
function shotAt(cell: Cell, { ships, struck }: Sea, settings: BattleshipSettings): Shot {
  const at = formatCell(cell, settings);
  const ship = ships.find(({ cells }) => cells.includes(cell));
  if (ship === undefined) return { at, result: "miss" };
  if (lifeOf(ship, struck) > 1) return { at, result: "hit" };
  const cells = ship.cells.map((part) => formatCell(part, settings));
  return { at, result: "sunk", ship: ship.ship, ...(RULE_SETS[settings.rules].showSunk && { cells }) };
}

/** The cell that a seat names, if it may be shot at. */
export function checkTarget(settings: BattleshipSettings, fired: readonly Shot[], at: string): Result<Cell> {
  const cell = parseCell(at, settings);
  if (!cell.ok) return cell;
  const name = formatCell(cell.value, settings);
  const refusal = (fault: string): Refusal => refuse("already-shot", `${fault} Choose another cell.`);
  const shown = spellCell(name, settings);
  if (fired.some((shot) => shot.at === name)) return refusal(`You have already shot at ${shown}.`);
  const isCleared = clearedCells(settings, fired).includes(cell.value);
  return isCleared ? refusal(`${shown} lies beside a sunk ship, so it is water.`) : cell;
}

/** Every cell is checked before any result is worked out, so that a refusal tells nothing. */
function checkSalvo(state: BattleshipState, seat: Seat, names: readonly string[]): Result<Cell[]> {
  const { settings, seas, salvo } = state;
  const refusal = (message: string): Refusal => refuse("bad-salvo", message);
  const cells: Cell[] = [];
  for (const at of names) {
    const cell = checkTarget(settings, seas[other(seat)].shots, at);
    if (!cell.ok) return cell;
    if (cells.includes(cell.value))
      return refusal(
        `${displayCell(cell.value, settings)} is named twice. Each shot needs a cell of its own.`,
      );
    cells.push(cell.value);
  }
  if (cells.length === (salvo ?? 1)) return accept(cells);
  if (salvo === undefined) return refusal("Only salvo rules have salvos. Give one cell at a time.");
  return refusal(
    `This turn has ${counted(salvo, "shot")}, not ${cells.length}. Name all of its cells at once.`,
  );
}

/** A salvo stops at the shot that sinks the last ship. */
function fire(state: BattleshipState, seat: Seat, names: readonly string[]): Events {
  if (state.turn !== seat) return refuseOutOfTurn(state, seat);
  const cells = checkSalvo(state, seat, names);
  if (!cells.ok) return cells;
  const events: BattleshipEvent[] = [];
  let sea = state.seas[other(seat)];
  for (const cell of cells.value) {
    const shot = shotAt(cell, sea, state.settings);
    events.push({ type: "shot", seat, ...shot });
    sea = { ...sea, struck: [...sea.struck, cell] };
    if (shot.result === "sunk" && sea.ships.every((ship) => lifeOf(ship, sea.struck) === 0))
      return accept([...events, { type: "ended", winner: seat }]);
  }
  return accept(events);
}

/** The events of a seat's move, or its refusal. */
export function decideBattleship(state: BattleshipState, seat: Seat, move: BattleshipMove): Events {
  if (move.type === "resign")
    return accept([
      { type: "resigned", seat },
      { type: "ended", winner: canBeLost(state) ? other(seat) : null },
    ]);
  const notNow = (message: string): Refusal => refuse("wrong-phase", message);
  if (state.phase === "playing") {
    if (move.type === "shoot") return fire(state, seat, [move.at]);
    if (move.type === "salvo") return fire(state, seat, move.at);
    return notNow("The battle has begun, and ships no longer move. You can shoot, or resign.");
  }
  if (state.seas[seat].ready)
    return notNow(`Your fleet is ready. Wait for ${state.names[other(seat)]} to place theirs.`);
  if (move.type !== "shoot" && move.type !== "salvo") return setUp(state, seat, move);
  return notNow("The battle has not begun. Place your ships with put or shuffle and begin, or quickStart.");
}
