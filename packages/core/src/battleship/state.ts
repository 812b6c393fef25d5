import { changesBy } from "../common/events.ts";
import { settleNames } from "../common/settings.ts";
import { type CommonState, firstStatus, type Opening, type Origin } from "../common/state.ts";
import { NO_PUZZLES, type PuzzleBase } from "../daily.ts";
import { other, type Pair, perSeat, SEATS, type Seat, withSeat } from "../players.ts";
import { createRandom } from "../random.ts";
import { accept, type Result, unwrap } from "../result.ts";
import { type Cell, cellNamed, formatCell } from "./cell.ts";
import { type BattleshipCreated, type BattleshipEvent, type Shot, turnAfter, turnOf } from "./events.ts";
import { drawFleet, drawLand, isPossibleLand } from "./layout.ts";
import { type BattleshipOptions, type BattleshipSettings, settleSettings } from "./settings.ts";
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
function openingOf({ opponent }: BattleshipSettings): Opening {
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

/** Whether a new game could have these settings, these maps and this par. */
export function couldCreateBattleship(created: BattleshipCreated): boolean {
  const { settings, puzzle } = created;
  const settled = settleSettings(settings, settings.seeded);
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
  const settled = settleSettings(options, seeded);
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
export function startBattleship({ type: _type, land, ...created }: BattleshipCreated): BattleshipState {
  const { settings, names } = created;
  const empty = { ships: [], shots: [], struck: [], ready: false, changes: 0 };
  const seas = perSeat((seat) => ({ ...empty, land: land[seat].map((name) => cellNamed(name, settings)) }));
  return { ...created, ...firstStatus(settings.opponent, names, openingOf(settings)), seas };
}

function withSea(state: BattleshipState, seat: Seat, change: Partial<Sea>): BattleshipState {
  return { ...state, seas: withSeat(state.seas, seat, { ...state.seas[seat], ...change }) };
}

/** The state after one more event. */
export function applyBattleshipEvent(state: BattleshipState, event: BattleshipEvent): BattleshipState {
  const { settings, seas } = state;
  const withShips = (seat: Seat, ships: readonly Ship[]): BattleshipState =>
    withSea(state, seat, { ships, changes: seas[seat].changes + 1 });
  switch (event.type) {
    case "put": {
      const map = seatMap(state, event.seat);
      return withShips(event.seat, [...map.ships, unwrap(placeShip(map, event))]);
    }
    case "removed":
      return withShips(
        event.seat,
        seas[event.seat].ships.filter(({ at }) => at !== event.at),
      );
    case "arranged":
      return withShips(event.seat, unwrap(placeShips(seatMap(state, event.seat), event.ships)));
    case "ready": {
      const next = withSea(state, event.seat, { ready: true });
      if (!seas[other(event.seat)].ready) return { ...next, turn: other(event.seat) };
      return { ...next, phase: "playing", ...turnOf(settings, 0, [], []) };
    }
    case "shot": {
      const { type: _type, seat, ...shot } = event;
      const shots = [...seas[other(seat)].shots, shot];
      const struck = [...seas[other(seat)].struck, cellNamed(shot.at, settings)];
      const turn = turnAfter(state, seat, shots, seas[seat].shots);
      return withSea({ ...state, ...turn }, other(seat), { shots, struck });
    }
    default:
      return { ...state, ...changesBy(event, state, openingOf(settings)) };
  }
}
