import {
  type AnyLevel,
  decide,
  deriveSeed,
  forfeit,
  type GameEvent,
  type GameName,
  type Lexicon,
  type Memory,
  type Move,
  type Pair,
  playsBy,
  replay,
  type TypeOf,
  unwrap,
  type View,
  viewOf,
} from "@gridplay/core";
import type { Computer } from "./computer.ts";
import { createComputer } from "./create-computer.ts";

const NO_WORDS: Lexicon = { has: () => false };

/** A level of the computer, or any function from a view to a move. */
export type Player<Game extends GameName = GameName> =
  AnyLevel | ((view: TypeOf<"view", Game>) => Move | Promise<Move>);

/** What some games and players need. */
export interface PlayOptions {
  /** The words that score, in a game that has words. */
  readonly lexicon?: Lexicon;
  /** Makes the levels' moves. The default one has no words. */
  readonly computer?: Computer;
  /** What the level in each seat remembers of its opponent. */
  readonly memories?: Pair<Memory>;
  /** Told what a player threw, or of its {@link IllegalMove}. Unless this throws too, that player forfeits. */
  onFault?(error: unknown, view: View): void;
}

/** A game that has been played to its end. */
export interface PlayedGame<Game extends GameName = GameName> {
  readonly events: readonly GameEvent[];
  readonly end: TypeOf<"state", Game>;
  /** The milliseconds that each seat took for each of its moves after the set-up. */
  readonly moveTimes: Pair<number[]>;
}

/** The rules have refused a player's move. The message says why. */
export class IllegalMove extends Error {}

/**
 * Plays a game from its first events to its end by the real rules, and shows each player only its own view.
 * Without `onFault`, a player's error or illegal move is thrown.
 */
export async function playGame<Game extends GameName>(
  opening: readonly GameEvent[],
  players: Pair<Player<Game>>,
  { lexicon = NO_WORDS, computer = createComputer(refuseWords), memories, onFault }: PlayOptions = {},
): Promise<PlayedGame<Game>> {
  const events = [...opening];
  const moveTimes: Pair<number[]> = [[], []];
  let state = replay(opening);

  const ask = (view: View): Move | Promise<Move> => {
    const player = players[view.seat];
    if (typeof player === "function") return player(view as TypeOf<"view", Game>);
    // A level's chance goes with the seat, so it is the same when two players swap seats on one start.
    const seed = deriveSeed(state.seed, "computer", view.seat, state.phase, playsBy(state, view.seat));
    return computer.move(view, player, seed, memories?.[view.seat]);
  };

  const eventsOfMove = async (view: View): Promise<GameEvent[]> => {
    try {
      const began = performance.now();
      const move = await ask(view);
      const milliseconds = performance.now() - began;
      const result = decide(state, view.seat, move, { lexicon, newId: () => "" });
      if (!result.ok) throw new IllegalMove(result.message);
      if (view.phase === "playing") moveTimes[view.seat].push(milliseconds);
      return result.value;
    } catch (error) {
      if (onFault === undefined) throw error;
      onFault(error, view);
      return unwrap(forfeit(state, view.seat));
    }
  };

  while (state.phase !== "ended") {
    // While both may lay out their ships, the first seat does so first.
    const added = await eventsOfMove(viewOf(state, state.turn ?? 0));
    events.push(...added);
    state = replay(added, state);
  }
  return { events, end: state as TypeOf<"state", Game>, moveTimes };
}

function refuseWords(): never {
  throw new Error("A level of a word game needs a computer that has the words.");
}
