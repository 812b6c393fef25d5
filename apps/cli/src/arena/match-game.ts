import {
  decide,
  deriveSeed,
  forfeit,
  type GameEvent,
  type GameState,
  type Lexicon,
  type Memory,
  type Move,
  playsBy,
  replay,
  type Seat,
  unwrap,
  viewOf,
} from "@gridplay/core";
import { pairedWinner } from "@gridplay/host";
import { unwrapOrRefuse } from "@gridplay/protocol";
import { BotFault } from "../bot/program.ts";
import type { Failure } from "./forfeits.ts";
import type { PlayedGame } from "./save.ts";
import type { Side } from "./side.ts";

/** One game to play. */
export interface MatchGameOptions {
  readonly opening: readonly GameEvent[];
  /** The seat of the player that is measured. */
  readonly seat: Seat;
  readonly lexicon: Lexicon;
  sideAt(seat: Seat): Side;
  memoryAt(seat: Seat): Memory;
}

/** How a game went for the player that is measured. */
export interface MatchGame<State extends GameState = GameState> extends PlayedGame {
  readonly end: State;
  /** 1, 0.5 or 0. */
  readonly win: number;
  readonly moveTimes: number[];
  /** What ended it, if a program failed to move. */
  readonly failure?: Failure;
}

function winOf(end: GameState, seat: Seat): number {
  const winner = pairedWinner(end);
  return winner === null ? 0.5 : Number(winner === seat);
}

/** Plays a game by the real rules, showing each side only its own view. */
export async function playMatchGame({
  opening,
  seat,
  lexicon,
  sideAt,
  memoryAt,
}: MatchGameOptions): Promise<MatchGame> {
  const events = [...opening];
  const moveTimes: number[] = [];
  let state = replay(opening);
  let failure: Failure | undefined;
  const add = (added: readonly GameEvent[]): void => {
    events.push(...added);
    state = replay(added, state);
  };

  while (state.phase !== "ended") {
    // While both may lay out their ships, the first seat does so first.
    const mover = state.turn ?? 0;
    const [view, side] = [viewOf(state, mover), sideAt(mover)];
    const play = (move: Move): void =>
      add(unwrapOrRefuse(decide(state, mover, move, { lexicon, newId: () => "" })));
    // A level's chance goes with the seat, so both games of a pair have the same.
    const seed = (): string => deriveSeed(state.seed, "computer", mover, state.phase, playsBy(state, mover));
    try {
      await side.act(view, play, { seed, memory: memoryAt(mover) });
      if (mover === seat && view.phase === "playing" && side.answerTime !== undefined)
        moveTimes.push(side.answerTime);
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      failure = { view, fault };
      add(unwrap(forfeit(state, mover)));
    }
  }
  return { seat, events, end: state, win: winOf(state, seat), moveTimes, failure };
}
