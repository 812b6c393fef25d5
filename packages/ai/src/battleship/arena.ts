import {
  type BattleshipMove,
  type BattleshipOptions,
  type BattleshipState,
  createBattleship,
  createRandom,
  decide,
  deriveSeed,
  type Level,
  playsBy,
  type RuleContext,
  replay,
  type Seat,
  type ShipRequest,
  unwrap,
  viewOf,
} from "@gridplay/core";
import { chooseBattleshipMove } from "./moves.ts";

/** A run of Battleship games between computer players. */
export interface BattleshipContest {
  readonly settings: BattleshipOptions;
  readonly player: Level;
  /** The level that shoots back. Without one, the player just sinks a fleet. */
  readonly vs?: Level;
  readonly seed: string;
  /** The fleet to sink, if it is not to be drawn. */
  readonly fleet?: readonly ShipRequest[];
  /** The level that lays out the fleet to sink. Every level but `expert` draws it evenly. */
  readonly hider?: Level;
}

/** How the player fared in one game. */
export interface BattleshipOutcome {
  readonly shots: number;
  /** Only against `vs`. */
  readonly won?: boolean;
  /** How long each of the player's shots or salvos took to choose, in the units of `now`. */
  readonly moveTimes: number[];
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

function layOut(start: BattleshipState, seat: Seat, level: Level): BattleshipState {
  const random = createRandom(start.seed, "hiding", seat);
  let state = start;
  while (!state.seas[seat].ready)
    state = afterMove(state, seat, chooseBattleshipMove(viewOf(state, seat), level, random));
  return state;
}

/** A game in which seat 0 has every turn, at the fleet that the contest asks for. */
export function targetPractice(
  { settings, fleet, hider = "normal" }: Pick<BattleshipContest, "settings" | "fleet" | "hider">,
  seed: string,
): BattleshipState {
  const start = newGame({ ...settings, opponent: hider }, seed);
  const hidden =
    fleet === undefined
      ? layOut(start, 1, hider)
      : afterMove(afterMove(start, 1, { type: "arrange", ships: fleet }), 1, { type: "begin" });
  // The rules would draw a target of their own, so this one is set up as for a duel that is then called off.
  return replay([{ type: "ready", seat: 0 }], {
    ...hidden,
    settings: { ...hidden.settings, opponent: "none" },
  });
}

/** Plays one game of a contest. Its course depends only on the contest and the index. It throws on a fleet that does not fit. */
export function playBattleshipGame(
  contest: BattleshipContest,
  index: number,
  now: () => number,
): BattleshipOutcome {
  const { settings, player, vs } = contest;
  const seed = deriveSeed(contest.seed, "game", index);
  const seat: Seat = vs !== undefined && index % 2 === 1 ? 1 : 0;
  const levelOf = (mover: Seat): Level => (mover === seat ? player : (vs ?? player));
  let state =
    vs === undefined
      ? targetPractice(contest, seed)
      : layOut(layOut(newGame({ ...settings, opponent: vs }, seed), 0, levelOf(0)), 1, levelOf(1));

  const moveTimes: number[] = [];
  while (state.turn !== null) {
    const mover = state.turn;
    const view = viewOf(state, mover);
    const random = createRandom(seed, "shot", mover, playsBy(state, mover));
    const start = now();
    const move = chooseBattleshipMove(view, levelOf(mover), random);
    if (mover === seat) moveTimes.push(now() - start);
    state = afterMove(state, mover, move);
  }
  const shots = playsBy(state, seat);
  return vs === undefined ? { shots, moveTimes } : { shots, won: state.winner === seat, moveTimes };
}
