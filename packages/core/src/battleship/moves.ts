import * as z from "zod/mini";
import { canBeLost } from "../common/events.ts";
import { GAME_OVER, refuseOutOfTurn, STILL_WAITING } from "../common/moves.ts";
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
  defineMove(
    "put",
    "Battleship set-up: places one ship, with its head on the cell `at`.",
    shipRequestSchema.shape,
  ),
  defineMove("remove", "Battleship set-up: takes back the ship that lies on the cell `at`.", {
    at: cellName,
  }),
  defineMove("arrange", "Battleship set-up: replaces your whole layout with these ships, all or nothing.", {
    ships: z.array(shipRequestSchema),
  }),
  defineMove("shuffle", "Battleship set-up: replaces your whole layout with a random one.", {}),
  defineMove("begin", "Battleship set-up: says that you are ready. Every ship must be placed.", {}),
  defineMove(
    "quickStart",
    "Battleship set-up: places the remaining ships at random, and says that you are ready.",
    {},
  ),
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
    return refuse(
      "no-room",
      `Your ships leave no room for ${missing}. Remove one, or shuffle the whole fleet.`,
    );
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

function outcomeOf(
  { ships, struck }: Pick<Sea, "ships" | "struck">,
  cell: Cell,
  settings: BattleshipSettings,
): Omit<Shot, "at"> {
  const ship = ships.find(({ cells }) => cells.includes(cell));
  if (ship === undefined) return { result: "miss" };
  if (lifeOf(ship, struck) > 1) return { result: "hit" };
  if (!RULE_SETS[settings.rules].showSunk) return { result: "sunk", ship: ship.ship };
  return {
    result: "sunk",
    ship: ship.ship,
    cells: ship.cells.map((part) => formatCell(part, settings)),
  };
}

/** The cell that a seat names, if it may be shot at. */
export function checkTarget(settings: BattleshipSettings, fired: readonly Shot[], at: string): Result<Cell> {
  const cell = parseCell(at, settings);
  if (!cell.ok) return cell;
  const name = formatCell(cell.value, settings);
  if (fired.some((shot) => shot.at === name))
    return refuse(
      "already-shot",
      `You have already shot at ${spellCell(name, settings)}. Choose another cell.`,
    );
  if (!clearedCells(settings, fired).includes(cell.value)) return cell;
  return refuse(
    "already-shot",
    `${spellCell(name, settings)} lies beside a sunk ship, so it is water. Choose another cell.`,
  );
}

/** Every cell is checked before any result is worked out, so that a refusal tells nothing. */
function checkSalvo(
  { settings, seas, salvo }: BattleshipState,
  seat: Seat,
  names: readonly string[],
): Result<Cell[]> {
  const cells: Cell[] = [];
  for (const at of names) {
    const cell = checkTarget(settings, seas[other(seat)].shots, at);
    if (!cell.ok) return cell;
    if (cells.includes(cell.value))
      return refuse(
        "bad-salvo",
        `${displayCell(cell.value, settings)} is named twice. Each shot needs a cell of its own.`,
      );
    cells.push(cell.value);
  }
  if (cells.length === (salvo ?? 1)) return accept(cells);
  if (salvo === undefined)
    return refuse("bad-salvo", "Only salvo rules have salvos. Give one cell at a time.");
  return refuse(
    "bad-salvo",
    `This turn has ${counted(salvo, "shot")}, not ${cells.length}. Name all of its cells at once.`,
  );
}

/** A salvo stops at the shot that sinks the last ship. */
function fire(state: BattleshipState, seat: Seat, names: readonly string[]): Events {
  const cells = checkSalvo(state, seat, names);
  if (!cells.ok) return cells;
  const events: BattleshipEvent[] = [];
  const { ships, struck: before } = state.seas[other(seat)];
  const struck = [...before];
  for (const cell of cells.value) {
    const outcome = outcomeOf({ ships, struck }, cell, state.settings);
    events.push({ type: "shot", seat, at: formatCell(cell, state.settings), ...outcome });
    struck.push(cell);
    if (outcome.result === "sunk" && ships.every((ship) => lifeOf(ship, struck) === 0))
      return accept([...events, { type: "ended", winner: seat }]);
  }
  return accept(events);
}

function refuseOutOfPhase(state: BattleshipState, seat: Seat, move: BattleshipMove): Refusal | undefined {
  if (state.phase === "ended") return GAME_OVER;
  if (move.type === "resign") return undefined;
  const isShot = move.type === "shoot" || move.type === "salvo";
  if (state.phase === "waiting") return STILL_WAITING;
  if (state.phase === "playing") {
    if (!isShot) {
      return refuse(
        "wrong-phase",
        "The battle has begun, and ships no longer move. You can shoot, or resign.",
      );
    }
    return state.turn === seat ? undefined : refuseOutOfTurn(state, seat);
  }
  if (state.seas[seat].ready) {
    return refuse(
      "wrong-phase",
      `Your fleet is ready. Wait for ${state.names[other(seat)]} to place theirs.`,
    );
  }
  if (!isShot) return undefined;
  return refuse(
    "wrong-phase",
    "The battle has not begun. Place your ships with put or shuffle and begin, or quickStart.",
  );
}

/** The events of a seat's move, or its refusal. */
export function decideBattleship(state: BattleshipState, seat: Seat, move: BattleshipMove): Events {
  const refusal = refuseOutOfPhase(state, seat, move);
  if (refusal !== undefined) return refusal;
  if (move.type === "shoot") return fire(state, seat, [move.at]);
  if (move.type === "salvo") return fire(state, seat, move.at);
  if (move.type !== "resign") return setUp(state, seat, move);
  return accept([
    { type: "resigned", seat },
    { type: "ended", winner: canBeLost(state) ? other(seat) : null },
  ]);
}
