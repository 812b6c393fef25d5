import type { ResultFigures } from "../game-rules.ts";
import { isLevel } from "../levels.ts";
import { type Pair, perSeat, type Seat } from "../seat.ts";
import type { MyScrabbleState, Play } from "./state.ts";
import type { ScoredWord } from "./words.ts";

/** How many words a result keeps. */
const KEPT_WORDS = 5;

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
  /** Present in a puzzle, where the second seat never plays. */
  readonly solo?: true;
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
  restored,
}: Pick<MyScrabbleState, "settings" | "hinted" | "undone"> & { readonly restored?: boolean }): string[] {
  const rival = settings.opponent === "none" ? "no opponent" : "a person as the opponent";
  return [
    ...(isLevel(settings.opponent) ? [] : [rival]),
    ...(settings.seeded ? ["a seed"] : []),
    ...(settings.board ? ["a given board"] : []),
    ...(hinted ? ["a hint"] : []),
    ...(undone ? ["an undo"] : []),
    ...(restored ? ["a return to an earlier save"] : []),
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
  return {
    game: "myscrabble",
    sides,
    time: times[0] + times[1],
    unranked: unrankedWordReasons(state),
    ...(state.puzzle && { solo: true }),
  };
}

/** A seat's points, which are charted if the game was played out, and its best words. */
export function myScrabbleFigures({ scores, moves, ending }: MyScrabbleState, seat: Seat): ResultFigures {
  const scored = new Map(wordsOfSeat(moves, seat).map(({ word, score }) => [word, { word, score }]));
  const words = [...scored.values()].sort((a, b) => b.score - a.score).slice(0, KEPT_WORDS);
  return { score: scores[seat], ...(ending === "finished" && { figure: scores[seat] }), words };
}
