import { type Pair, perSeat, type Seat } from "../seat.ts";
import type { MyScrabbleState, Play } from "./state.ts";
import type { ScoredWord } from "./words.ts";

/** How one player has played. */
export interface WordStats {
  readonly name: string;
  readonly score: number;
  readonly moves: number;
  readonly words: number;
  readonly best: ScoredWord | null;
  /** Milliseconds on turn. */
  readonly time: number;
}

/** A MyScrabble game in figures. */
export interface MyScrabbleStats {
  readonly game: "myscrabble";
  /** By seat. */
  readonly sides: Pair<WordStats>;
  /** Milliseconds since the game began. */
  readonly time: number;
}

/** The words that a seat has scored, in order. */
export function wordsOfSeat(moves: readonly Play[], seat: Seat): ScoredWord[] {
  return moves.flatMap((move) => (move.seat === seat ? move.words : []));
}

/** The figures of a game, given each seat's milliseconds on turn. */
export function myScrabbleStats(
  { names, scores, moves }: MyScrabbleState,
  times: Pair<number>,
): MyScrabbleStats {
  const sides = perSeat((seat): WordStats => {
    const words = wordsOfSeat(moves, seat);
    return {
      name: names[seat],
      score: scores[seat],
      moves: moves.filter((move) => move.seat === seat).length,
      words: words.length,
      best: words.toSorted((a, b) => b.score - a.score)[0] ?? null,
      time: times[seat],
    };
  });
  return { game: "myscrabble", sides, time: times[0] + times[1] };
}
