import {
  type AnyLevel,
  type BattleshipCreated,
  type BattleshipMove,
  type BattleshipOptions,
  type BattleshipState,
  createBattleship,
  createRandom,
  decide,
  deriveSeed,
  type GameEvent,
  MEMORY_LENGTH,
  type Memory,
  ownMap,
  type Pair,
  placementOf,
  replay,
  type Seat,
  type ShipRequest,
  unwrap,
  viewOf,
} from "@gridplay/core";
import { chooseBattleshipMove } from "./moves.ts";
import { fleetAndSearchOf } from "./nemesis/memory.ts";
import { drawHabitFleet, type FleetHabit } from "./nemesis/people.ts";

/* How the arena starts a game of Battleship. */

/** Games of Battleship between levels. */
export interface BattleshipContest {
  readonly settings: BattleshipOptions;
  /** It has seat 0, but for the odd games against `vs`. */
  readonly player: AnyLevel;
  /** The level that shoots back. Without one, the player just sinks a fleet. */
  readonly vs?: AnyLevel;
  readonly seed: string;
  /** The fleet to sink, if it is not to be drawn. */
  readonly fleet?: readonly ShipRequest[];
  /** The level that lays out the fleet to sink. Those below `expert` draw it evenly. */
  readonly hider?: AnyLevel;
  /** The habit that the fleet to sink is drawn by. */
  readonly habit?: FleetHabit;
  /** How many games make a run, for which the habit `same` keeps its fleet. */
  readonly runLength?: number;
}

/** The first event of a game. It throws the rules' refusal of bad settings. */
function createGame(settings: BattleshipOptions, seed: string): BattleshipCreated {
  return unwrap(createBattleship(settings, { seed, seeded: true }))[0];
}

/** The events in which a seat lays out some ships, or else those that a level chooses. It throws if they do not fit. */
function layOut(
  created: BattleshipCreated,
  seat: Seat,
  by: AnyLevel | readonly ShipRequest[],
  memory: Memory,
): GameEvent[] {
  const start = replay([created]);
  const move: BattleshipMove =
    typeof by === "string"
      ? chooseBattleshipMove(viewOf(start, seat), by, createRandom(start.seed, "hiding", seat), memory)
      : { type: "arrange", ships: by };
  const events = unwrap(decide(start, seat, move));
  const arranged = replay(events, start);
  return arranged.seas[seat].ready
    ? events
    : [...events, ...unwrap(decide(arranged, seat, { type: "begin" }))];
}

/** The first events of a game in which seat 0 has every turn, at a given fleet or at the hider's. */
export function practiceOpening(
  { settings, fleet, hider = "normal" }: Pick<BattleshipContest, "settings" | "fleet" | "hider">,
  seed: string,
  hidersMemory: Memory = [],
): GameEvent[] {
  // The rules would draw a target of their own, so this one is set up as for a duel that is then called off.
  const created = createGame({ ...settings, opponent: hider }, seed);
  return [
    { ...created, settings: { ...created.settings, opponent: "none" } },
    ...layOut(created, 1, fleet ?? hider, hidersMemory),
    { type: "arranged", seat: 0, ships: [] },
    { type: "ready", seat: 0 },
  ];
}

/** A memory with one more game, of the opponent in this seat. */
export function remember(memory: Memory, end: BattleshipState, opponent: Seat): Memory {
  return [...memory, fleetAndSearchOf(viewOf(end, opponent))].slice(-MEMORY_LENGTH);
}

/** The fleet that a habit gives one game of a contest. */
export function fleetByHabit(
  { settings, seed }: Pick<BattleshipContest, "settings" | "seed">,
  habit: FleetHabit,
  index: number,
): ShipRequest[] {
  const view = viewOf(
    replay([createGame({ ...settings, opponent: "normal" }, deriveSeed(seed, "game", index))]),
    1,
  );
  const random = createRandom(seed, "habit", index);
  return drawHabitFleet(habit, ownMap(view), random).map(placementOf);
}

/** The first events of a game without `vs`, in which a level or any other player is to sink the contest's fleet. */
export function targetOpening(
  contest: Omit<BattleshipContest, "player">,
  index: number,
  hidersMemory: Memory,
): GameEvent[] {
  const { seed, habit, runLength = 1 } = contest;
  const drawnFor = habit === "same" ? index - (index % runLength) : index;
  const fleet = contest.fleet ?? (habit && fleetByHabit(contest, habit, drawnFor));
  return practiceOpening({ ...contest, fleet }, deriveSeed(seed, "game", index), hidersMemory);
}

/** The first events of a duel, up to its first shot. Each level lays out its own fleet. */
export function duelOpening(
  settings: BattleshipOptions,
  seed: string,
  levels: Pair<AnyLevel>,
  memories: Pair<Memory>,
): GameEvent[] {
  const created = createGame(settings, seed);
  return [
    created,
    ...layOut(created, 1, levels[1], memories[1]),
    ...layOut(created, 0, levels[0], memories[0]),
  ];
}
