import {
  createMyScrabble,
  createRandom,
  decide,
  deriveSeed,
  type Level,
  type MyScrabbleOptions,
  other,
  replay,
  type Seat,
  unwrap,
  viewOf,
} from "@gridplay/core";
import { chooseLetter } from "./moves.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A match between two levels. Racks are on unless the settings say otherwise. */
export interface MyScrabbleContest {
  readonly settings: MyScrabbleOptions;
  readonly player: Level;
  readonly vs: Level;
  readonly seed: string;
}

/** How one game went for the contest's `player`. */
export interface MyScrabbleOutcome {
  readonly score: number;
  readonly against: number;
  /** How long each of its moves took, in the units of the clock. */
  readonly moveTimes: number[];
}

const WORD_LIST = { id: "arena", name: "arena" };

/** Plays one game of a contest by the real rules. Games 2k and 2k + 1 share a start, with the seats swapped. */
export function playMyScrabbleGame(
  { settings, player, vs, seed }: MyScrabbleContest,
  index: number,
  vocabulary: Vocabulary,
  now: () => number,
): MyScrabbleOutcome {
  const playerSeat: Seat = index % 2 === 0 ? 0 : 1;
  const start = Math.floor(index / 2);
  const origin = { seed: deriveSeed(seed, "game", start), seeded: true };
  const around = { lexicon: vocabulary.words, newId: (): string => origin.seed };
  const moveTimes: number[] = [];

  let state = replay(unwrap(createMyScrabble({ ...settings, opponent: vs }, origin, WORD_LIST)));
  while (state.turn !== null) {
    const { turn, moves } = state;
    const random = createRandom(seed, "move", start, moves.length);
    const began = now();
    const move = chooseLetter(viewOf(state, turn), turn === playerSeat ? player : vs, vocabulary, random);
    if (turn === playerSeat) moveTimes.push(now() - began);
    state = replay(unwrap(decide(state, turn, move, around)), state);
  }
  return { score: state.scores[playerSeat], against: state.scores[other(playerSeat)], moveTimes };
}
