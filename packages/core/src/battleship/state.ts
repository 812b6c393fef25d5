import { applyCommonEvent } from "../common/events.ts";
import { settleNames } from "../common/settings.ts";
import { type CommonState, FIRST_STATUS, type GameStatus, type Origin } from "../common/state.ts";
import { NO_PUZZLES, type PuzzleBase, withPuzzleSettings } from "../daily.ts";
import { other, type Pair, perSeat, SEATS, type Seat, withSeat } from "../players.ts";
import { createRandom } from "../random.ts";
import { accept, type Result, unwrap } from "../result.ts";
import { type Cell, cellNamed, formatCell } from "./cell.ts";
import {
  type BattleshipCreated,
  type BattleshipEvent,
  type LayoutEvent,
  type Shot,
  type ShotEvent,
  turnAfter,
  turnOf,
} from "./events.ts";
import { drawFleet, drawLand, isPossibleLand } from "./layout.ts";
import { type BattleshipOptions, type BattleshipSettings, DAILY_BATTLE, settleSettings } from "./settings.ts";
import {
  type OwnMap,
  type Placement,
  placementOf,
  placeShip,
  placeShips,
  respell,
  type Ship,
} from "./ship.ts";

/** One side's map, and the shots at it. */
export interface Sea {
  readonly land: readonly Cell[];
  readonly ships: readonly Ship[];
  readonly shots: readonly Shot[];
  /** The cells of `shots`, in the same order. */
  readonly struck: readonly Cell[];
  readonly ready: boolean;
  /** How often the layout has changed, so that each shuffle draws from a stream of its own. */
  readonly changes: number;
}

/** All that is true of a Battleship game, secrets included. */
export interface BattleshipState extends CommonState {
  readonly game: "battleship";
  readonly settings: BattleshipSettings;
  readonly seas: Pair<Sea>;
  /** Under salvo rules, how many shots the present turn has left. */
  readonly salvo?: number;
}

/** A day's fleet. Par is the shots that `expert` needs to sink it. */
export interface FleetPuzzle extends PuzzleBase {
  readonly game: "battleship";
  /** Their letters name the rows. */
  readonly ships: readonly Placement[];
}

/** A seat's map, for placing ships on. */
export function seatMap(state: BattleshipState, seat: Seat): OwnMap {
  const { land, ships } = state.seas[seat];
  return { settings: state.settings, land, ships };
}

/** How many of a ship's cells have not been hit. */
export function lifeOf(ship: Ship, struck: readonly Cell[]): number {
  return ship.cells.filter((cell) => !struck.includes(cell)).length;
}

/** Friends place their ships at the same time; the computer waits for the player. */
function openingOf({ opponent }: BattleshipSettings): Pick<GameStatus, "phase" | "turn"> {
  return { phase: "setup", turn: opponent === "friend" ? null : 0 };
}

/** With no opponent, the player has no map of their own. */
function hasLand({ map, opponent }: BattleshipSettings, seat: Seat): boolean {
  return map === "random" && (seat === 1 || opponent !== "none");
}

function drawMaps(settings: BattleshipSettings, seed: string): Pair<Cell[]> {
  if (!hasLand(settings, 1)) return [[], []];
  const first = hasLand(settings, 0) ? drawLand(settings, createRandom(seed, "map", 0)) : [];
  const random = createRandom(seed, "map", 1);
  let second = drawLand(settings, random);
  // A small map has few shapes of land, so the two sides can draw the same one.
  while (String(second) === String(first)) second = drawLand(settings, random);
  return [first, second];
}

function settingsOf(options: BattleshipOptions, seeded: boolean): Result<BattleshipSettings> {
  const asked = withPuzzleSettings(options, DAILY_BATTLE, seeded);
  return asked.ok ? settleSettings(asked.value, seeded) : asked;
}

/** Whether a new game could have these settings, these maps and this par. */
export function couldCreateBattleship(created: BattleshipCreated): boolean {
  const { settings, puzzle } = created;
  const settled = settingsOf(settings, settings.seeded);
  if (!settled.ok || settled.value.touch !== settings.touch) return false;
  if (puzzle && (puzzle.par < 1 || puzzle.par > settings.size ** 2)) return false;
  const { seas } = startBattleship(created);
  return SEATS.every((seat) => {
    const { land } = seas[seat];
    if (land.length === 0 && !hasLand(settings, seat)) return true;
    // The arena's target practice has land on the shooter's map too, as a duel has.
    return hasLand(settings, 1) && isPossibleLand(settings, land);
  });
}

/** The first events of a Battleship game. */
export function createBattleship(
  options: BattleshipOptions,
  origin: Origin<FleetPuzzle>,
): Result<[BattleshipCreated, ...BattleshipEvent[]]> {
  const { seed, seeded } = origin;
  const settled = settingsOf(options, seeded);
  if (!settled.ok) return settled;
  const settings = settled.value;
  if (settings.daily !== null && origin.attempt === undefined) return NO_PUZZLES;
  const names = settleNames(options.names ?? [], settings.opponent);
  if (!names.ok) return names;

  const daily = settings.daily === null ? undefined : origin.attempt;
  const land = drawMaps(settings, seed);
  const created: BattleshipCreated = {
    type: "created",
    game: "battleship",
    settings,
    seed,
    names: names.value,
    land: perSeat((seat) => land[seat].map((cell) => formatCell(cell, settings))),
    ...(daily && { puzzle: { par: daily.puzzle.par, firstTry: daily.firstTry } }),
  };
  if (settings.opponent !== "none") return accept([created]);

  const target = daily
    ? daily.puzzle.ships.map((ship) => respell(ship, "rows", settings.letters))
    : drawFleet({ settings, land: land[1] }, createRandom(seed, "fleet", 1, 0)).map(placementOf);
  return accept([
    created,
    { type: "arranged", seat: 1, ships: target },
    { type: "ready", seat: 1 },
    { type: "ready", seat: 0 },
  ]);
}

/** The state after the first event. */
export function startBattleship({ settings, seed, names, land, puzzle }: BattleshipCreated): BattleshipState {
  return {
    game: "battleship",
    settings,
    seed,
    names,
    ...FIRST_STATUS,
    ...(puzzle && { puzzle }),
    ...(settings.opponent === "friend" ? { phase: "waiting", turn: null } : openingOf(settings)),
    seas: perSeat((seat) => ({
      land: land[seat].map((name) => cellNamed(name, settings)),
      ships: [],
      shots: [],
      struck: [],
      ready: false,
      changes: 0,
    })),
  };
}

function withSea(state: BattleshipState, seat: Seat, change: Partial<Sea>): BattleshipState {
  return { ...state, seas: withSeat(state.seas, seat, { ...state.seas[seat], ...change }) };
}

function shipsAfter(map: OwnMap, event: LayoutEvent): readonly Ship[] {
  switch (event.type) {
    case "put":
      return [...map.ships, unwrap(placeShip(map, event))];
    case "removed":
      return map.ships.filter(({ at }) => at !== event.at);
    case "arranged":
      return unwrap(placeShips(map, event.ships));
  }
}

function applyReady(state: BattleshipState, seat: Seat): BattleshipState {
  const next = withSea(state, seat, { ready: true });
  return state.seas[other(seat)].ready
    ? { ...next, phase: "playing", ...turnOf(state.settings, 0, [], []) }
    : { ...next, turn: other(seat) };
}

function applyShot(state: BattleshipState, { type: _type, seat, ...shot }: ShotEvent): BattleshipState {
  const { settings } = state;
  const sea = state.seas[other(seat)];
  const shots = [...sea.shots, shot];
  const struck = [...sea.struck, cellNamed(shot.at, settings)];
  return {
    ...state,
    seas: withSeat(state.seas, other(seat), { ...sea, shots, struck }),
    ...turnAfter(state, seat, shots, state.seas[seat].shots),
  };
}

/** The state after one more event. */
export function applyBattleshipEvent(state: BattleshipState, event: BattleshipEvent): BattleshipState {
  switch (event.type) {
    case "put":
    case "removed":
    case "arranged":
      return withSea(state, event.seat, {
        ships: shipsAfter(seatMap(state, event.seat), event),
        changes: state.seas[event.seat].changes + 1,
      });
    case "ready":
      return applyReady(state, event.seat);
    case "shot":
      return applyShot(state, event);
    default:
      return applyCommonEvent(state, event, openingOf(state.settings));
  }
}
