import {
  createMyScrabble,
  createRandom,
  decide,
  deriveSeed,
  type GameEvent,
  type Level,
  type MyScrabbleOptions,
  other,
  replay,
  type Seat,
  unwrap,
  viewOf,
  type WordListMark,
} from "@gridplay/core";
import { chooseLetter } from "./moves.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A match between two levels. Racks are on unless the settings say otherwise. */
export interface MyScrabbleContest {
  readonly settings: MyScrabbleOptions;
  readonly player: Level;
  readonly vs: Level;
  readonly seed: string;
  /** The word list to name in each game. */
  readonly wordList?: WordListMark;
  /** Whether each outcome is to hold its whole game. */
  readonly keepGames?: boolean;
}

/** How one game went for the contest's `player`. */
export interface MyScrabbleOutcome {
  readonly score: number;
  readonly against: number;
  /** How long each of its moves took, in the units of the clock. */
  readonly moveTimes: number[];
  /** Only with `keepGames`: the player's seat, and all that happened. */
  readonly game?: { readonly seat: Seat; readonly events: readonly GameEvent[] };
}

/** Plays one game of a contest by the real rules. Games 2k and 2k + 1 share a start, with the seats swapped. */
export function playMyScrabbleGame(
  { settings, player, vs, seed, wordList = { id: "arena", name: "arena" }, keepGames }: MyScrabbleContest,
  index: number,
  vocabulary: Vocabulary,
  now: () => number,
): MyScrabbleOutcome {
  const playerSeat: Seat = index % 2 === 0 ? 0 : 1;
  const start = Math.floor(index / 2);
  const origin = { seed: deriveSeed(seed, "game", start), seeded: true };
  const context = { lexicon: vocabulary.words, newId: (): string => origin.seed };
  const moveTimes: number[] = [];

  const opening = unwrap(createMyScrabble({ ...settings, opponent: vs }, origin, wordList));
  const events: GameEvent[] = [...opening];
  let state = replay(opening);
  while (state.turn !== null) {
    const { turn, moves } = state;
    const random = createRandom(seed, "move", start, moves.length);
    const began = now();
    const move = chooseLetter(viewOf(state, turn), turn === playerSeat ? player : vs, vocabulary, random);
    if (turn === playerSeat) moveTimes.push(now() - began);
    const placed = unwrap(decide(state, turn, move, context));
    events.push(...placed);
    state = replay(placed, state);
  }
  return {
    score: state.scores[playerSeat],
    against: state.scores[other(playerSeat)],
    moveTimes,
    ...(keepGames && { game: { seat: playerSeat, events } }),
  };
}
