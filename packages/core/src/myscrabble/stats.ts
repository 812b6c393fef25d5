import { isLevel } from "../common.ts";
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
  /** Why the game cannot set a high score; empty if it can. */
  readonly unranked: readonly string[];
}

/** The words that a seat has scored, in order. */
export function wordsOfSeat(moves: readonly Play[], seat: Seat): ScoredWord[] {
  return moves.flatMap((move) => (move.seat === seat ? move.words : []));
}

/** What makes a word game unranked, each to follow "it had". */
export function unrankedWordReasons({
  settings,
  hinted,
  undone,
}: Pick<MyScrabbleState, "settings" | "hinted" | "undone">): string[] {
  return [
    ...(isLevel(settings.opponent) ? [] : ["a person as the opponent"]),
    ...(settings.seeded ? ["a seed"] : []),
    ...(settings.board ? ["a given board"] : []),
    ...(hinted ? ["a hint"] : []),
    ...(undone ? ["an undo"] : []),
  ];
}

/** The figures of a game, given each seat's milliseconds on turn. */
export function myScrabbleStats(state: MyScrabbleState, times: Pair<number>): MyScrabbleStats {
  const { names, scores, moves } = state;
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
  return { game: "myscrabble", sides, time: times[0] + times[1], unranked: unrankedWordReasons(state) };
}
