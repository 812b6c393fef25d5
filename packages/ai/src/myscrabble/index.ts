import {
  type Board,
  counted,
  emptySquares,
  type Level,
  type MyScrabbleView,
  other,
  type PlaceMove,
  type Play,
  type Random,
  type Seat,
  TILES,
  totalScore,
  withLetter,
  wordsFrom,
} from "@gridplay/core";
import type { Trie } from "@gridplay/dictionary";
import type { LetterHint, LetterStep, MyScrabbleReview } from "../advice.ts";
import { costliestOf } from "../verdict.ts";

/** The words that the computer knows. */
export interface Vocabulary {
  /** The list in use: only these words score. */
  readonly words: Trie;
  /** What `easy` knows. */
  readonly common: Trie;
  /** What `normal` knows. */
  readonly everyday: Trie;
}

function topPlay(
  view: MyScrabbleView,
  board: Board,
  seat: Seat,
  { words: lexicon }: Vocabulary,
  random: Random,
): Play {
  const plays = emptySquares(board).flatMap((square) =>
    [...new Set(view.racks?.[seat] ?? TILES)].map((letter) => {
      const words = wordsFrom(board, square, letter, lexicon);
      return { seat, letter, ...square, score: totalScore(words), words };
    }),
  );
  const top = Math.max(...plays.map(({ score }) => score));
  return random.pick(plays.filter(({ score }) => score === top));
}

/** The computer's move at a level. */
export function chooseLetter(
  view: MyScrabbleView,
  _level: Level,
  vocabulary: Vocabulary,
  random: Random,
): PlaceMove {
  return hintLetter(view, vocabulary, random).move;
}

/** The best letter, and its words. */
export function hintLetter(view: MyScrabbleView, vocabulary: Vocabulary, random: Random): LetterHint {
  const { letter, x, y, score, words } = topPlay(view, view.board, view.seat, vocabulary, random);
  return { game: "myscrabble", move: { type: "place", letter, x, y }, score, words };
}

/** Judges a letter on its player's view from just before it. */
export function judgeLetter(
  view: MyScrabbleView,
  play: Play,
  vocabulary: Vocabulary,
  random: Random,
): LetterStep {
  const best = topPlay(view, view.board, view.seat, vocabulary, random);
  const after = withLetter(view.board, play, play.letter);
  const reply =
    emptySquares(after).length > 0 ? topPlay(view, after, other(view.seat), vocabulary, random) : null;
  return {
    number: view.moves.length + 1,
    play,
    board: view.board,
    best,
    gaveAway: reply?.score ? reply : null,
    cost: Math.max(0, best.score - play.score),
    luck: 0,
    comment: `${play.letter} scored ${play.score}; the most on offer was ${best.score}.`,
  };
}

/** Sums up the judged letters of a game, given its final view. */
export function reviewOfLetters(view: MyScrabbleView, steps: readonly LetterStep[]): MyScrabbleReview {
  const own = steps.filter(({ play }) => view.settings.opponent === "hotseat" || play.seat === view.seat);
  const costliest = costliestOf(own, 1).map(({ number }) => number);
  return {
    game: "myscrabble",
    names: view.names,
    steps,
    costliest,
    summary: [`The game had ${counted(steps.length, "move")}.`],
  };
}
