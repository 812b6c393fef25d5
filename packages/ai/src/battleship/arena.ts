import {
  type AnyLevel,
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
  type RuleContext,
  replay,
  SEATS,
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

/** What the rules need in a game that has no words and no rematch. */
export const NO_WORDS: RuleContext = { lexicon: { has: () => false }, newId: () => "" };

/** The game after a move. It throws the rules' refusal of an illegal one. */
export function afterMove(state: BattleshipState, seat: Seat, move: BattleshipMove): BattleshipState {
  return replay(unwrap(decide(state, seat, move, NO_WORDS)), state);
}

/** A new game. It throws the rules' refusal of bad settings. */
export function newGame(settings: BattleshipOptions, seed: string): BattleshipState {
  return replay(unwrap(createBattleship(settings, { seed, seeded: true })));
}

function layOut(start: BattleshipState, seat: Seat, level: AnyLevel, memory: Memory): BattleshipState {
  const random = createRandom(start.seed, "hiding", seat);
  let state = start;
  while (!state.seas[seat].ready)
    state = afterMove(state, seat, chooseBattleshipMove(viewOf(state, seat), level, random, memory));
  return state;
}

/** A game in which seat 0 has every turn, at the fleet that the contest asks for. */
export function targetPractice(
  { settings, fleet, hider = "normal" }: Pick<BattleshipContest, "settings" | "fleet" | "hider">,
  seed: string,
  hidersMemory: Memory = [],
): BattleshipState {
  const start = newGame({ ...settings, opponent: hider }, seed);
  const hidden =
    fleet === undefined
      ? layOut(start, 1, hider, hidersMemory)
      : afterMove(afterMove(start, 1, { type: "arrange", ships: fleet }), 1, { type: "begin" });
  // The rules would draw a target of their own, so this one is set up as for a duel that is then called off.
  return replay([{ type: "ready", seat: 0 }], {
    ...hidden,
    settings: { ...hidden.settings, opponent: "none" },
  });
}

/** The events that lead to a game in which the first shot is due. */
function openingOf({ settings, seed, seas }: BattleshipState): GameEvent[] {
  // The maps were drawn for a duel, also in target practice.
  const [created] = unwrap(createBattleship({ ...settings, opponent: "normal" }, { seed, seeded: true }));
  const layoutOf = (seat: Seat): GameEvent[] => [
    { type: "arranged", seat, ships: seas[seat].ships.map(placementOf) },
    { type: "ready", seat },
  ];
  return [{ ...created, settings }, ...layoutOf(1), ...layoutOf(0)];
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
  const view = viewOf(newGame({ ...settings, opponent: "normal" }, deriveSeed(seed, "game", index)), 1);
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
  return openingOf(targetPractice({ ...contest, fleet }, deriveSeed(seed, "game", index), hidersMemory));
}

/** The first events of a duel, up to its first shot. Each level lays out its own fleet. */
export function duelOpening(
  start: BattleshipState,
  levels: Pair<AnyLevel>,
  memories: Pair<Memory>,
): GameEvent[] {
  return openingOf(SEATS.reduce((state, seat) => layOut(state, seat, levels[seat], memories[seat]), start));
}
