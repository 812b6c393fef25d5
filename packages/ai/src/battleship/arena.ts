import {
  type BattleshipLevel,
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
  other,
  ownMap,
  type Pair,
  placementOf,
  playsBy,
  type RuleContext,
  replay,
  type Seat,
  type ShipRequest,
  unwrap,
  viewOf,
} from "@gridplay/core";
import { chooseBattleshipMove } from "./moves.ts";
import { fleetAndSearchOf } from "./nemesis/memory.ts";
import { drawHabitFleet, type FleetHabit } from "./nemesis/people.ts";

/** A run of Battleship games between computer players. */
export interface BattleshipContest {
  readonly settings: BattleshipOptions;
  readonly player: BattleshipLevel;
  /** The level that shoots back. Without one, the player just sinks a fleet. */
  readonly vs?: BattleshipLevel;
  readonly seed: string;
  /** The fleet to sink, if it is not to be drawn. */
  readonly fleet?: readonly ShipRequest[];
  /** The level that lays out the fleet to sink. Those below `expert` draw it evenly. */
  readonly hider?: BattleshipLevel;
  /** The habit that the fleet to sink is drawn by. */
  readonly habit?: FleetHabit;
  /** Whether each outcome is to hold its whole game. */
  readonly keepGames?: boolean;
}

/** How the player fared in one game. */
export interface BattleshipOutcome {
  readonly shots: number;
  /** Only against `vs`. */
  readonly won?: boolean;
  /** How long each of the player's shots or salvos took to choose, in the units of `now`. */
  readonly moveTimes: number[];
  /** Only with `keepGames`: the player's seat, and all that happened. */
  readonly game?: { readonly seat: Seat; readonly events: readonly GameEvent[] };
}

const NO_WORDS: RuleContext = { lexicon: { has: () => false }, newId: () => "" };

/** The game after a move. It throws the rules' refusal of an illegal one. */
export function afterMove(state: BattleshipState, seat: Seat, move: BattleshipMove): BattleshipState {
  return replay(unwrap(decide(state, seat, move, NO_WORDS)), state);
}

/** A new game. It throws the rules' refusal of bad settings. */
export function newGame(settings: BattleshipOptions, seed: string): BattleshipState {
  return replay(unwrap(createBattleship(settings, { seed, seeded: true })));
}

function layOut(start: BattleshipState, seat: Seat, level: BattleshipLevel, memory: Memory): BattleshipState {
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

/** `memories` has what the player, and then the other side, remembers of its opponent. */
function playGame(
  contest: BattleshipContest,
  index: number,
  now: () => number,
  memories: Pair<Memory>,
): { outcome: BattleshipOutcome; memories: Pair<Memory> } {
  const { settings, player, vs } = contest;
  const seed = deriveSeed(contest.seed, "game", index);
  const seat: Seat = vs !== undefined && index % 2 === 1 ? 1 : 0;
  const levelOf = (mover: Seat): BattleshipLevel => (mover === seat ? player : (vs ?? player));
  const memoryOf = (mover: Seat): Memory => memories[mover === seat ? 0 : 1];
  const ready = (start: BattleshipState, mover: Seat): BattleshipState =>
    layOut(start, mover, levelOf(mover), memoryOf(mover));
  let state =
    vs === undefined
      ? targetPractice(contest, seed, memoryOf(1))
      : ready(ready(newGame({ ...settings, opponent: vs }, seed), 0), 1);

  const events = contest.keepGames ? openingOf(state) : [];
  const moveTimes: number[] = [];
  while (state.turn !== null) {
    const mover = state.turn;
    const view = viewOf(state, mover);
    const random = createRandom(seed, "shot", mover, playsBy(state, mover));
    const start = now();
    const move = chooseBattleshipMove(view, levelOf(mover), random, memoryOf(mover));
    if (mover === seat) moveTimes.push(now() - start);
    const fired = unwrap(decide(state, mover, move, NO_WORDS));
    events.push(...fired);
    state = replay(fired, state);
  }
  const learn = (mover: Seat): Memory => remember(memoryOf(mover), state, other(mover));
  return {
    outcome: {
      shots: playsBy(state, seat),
      ...(vs !== undefined && { won: state.winner === seat }),
      moveTimes,
      ...(contest.keepGames && { game: { seat, events } }),
    },
    memories: [learn(seat), learn(other(seat))],
  };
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

/** The fleet to sink in one game of a run, if it is not left to the hider. */
function targetFleetOf(
  contest: Omit<BattleshipContest, "player">,
  index: number,
  firstOfRun: number,
): BattleshipContest["fleet"] {
  const { fleet, habit } = contest;
  return fleet ?? (habit && fleetByHabit(contest, habit, habit === "same" ? firstOfRun : index));
}

/** The first events of a game without `vs`, so that another player can sink the same fleet as a level would. */
export function targetOpening(
  contest: Omit<BattleshipContest, "player">,
  index: number,
  firstOfRun: number,
  hidersMemory: Memory,
): GameEvent[] {
  const target = { ...contest, fleet: targetFleetOf(contest, index, firstOfRun) };
  return openingOf(targetPractice(target, deriveSeed(contest.seed, "game", index), hidersMemory));
}

/**
 * Plays some games of a contest in order, and `nemesis` remembers each in the next. A game may have a fleet of its own
 * to sink. Their course depends only on the arguments. It throws on a fleet that does not fit.
 */
export function playBattleshipRun(
  contest: BattleshipContest,
  games: readonly { readonly index: number; readonly fleet?: BattleshipContest["fleet"] }[],
  now: () => number,
): BattleshipOutcome[] {
  let memories: Pair<Memory> = [[], []];
  return games.map(({ index, fleet = contest.fleet }) => {
    const target = targetFleetOf({ ...contest, fleet }, index, games[0]?.index ?? index);
    const played = playGame({ ...contest, fleet: target }, index, now, memories);
    memories = played.memories;
    return played.outcome;
  });
}

/** Plays one game of a contest, as a first meeting. Its course depends only on the contest and the index. */
export function playBattleshipGame(
  contest: BattleshipContest,
  index: number,
  now: () => number,
): BattleshipOutcome {
  return playGame({ ...contest, fleet: targetFleetOf(contest, index, index) }, index, now, [[], []]).outcome;
}
