import type { Level, MyScrabbleView, PlaceMove, Random } from "@gridplay/core";
import { casualMove } from "./casual.ts";
import { ALPHABET } from "./letters.ts";
import { type Placing, squareOf } from "./scoring-board.ts";
import { Search } from "./search.ts";
import { SearchState } from "./search-state.ts";
import { allowedWords, fittestMoves, knownWords, type Vocabulary } from "./vocabulary.ts";

/** The chance that `easy` notices a square where it could score. */
const EASY_ATTENTION = 0.6;

function placingOf(view: MyScrabbleView, level: Level, vocabulary: Vocabulary, random: Random): Placing {
  if (level === "easy") return casualMove(view, knownWords(vocabulary, "common"), EASY_ATTENTION, random);
  if (level === "normal") return casualMove(view, knownWords(vocabulary, "everyday"), 1, random);
  const words = allowedWords(vocabulary, view);
  const search = new Search(new SearchState(view, words.known, random));
  const depth = level === "hard" ? 1 : Infinity;
  return random.pick(search.analyse(depth, (legal) => fittestMoves(words, view.board, legal)).best);
}

/** The computer's move at a level. */
export function chooseLetter(
  view: MyScrabbleView,
  level: Level,
  vocabulary: Vocabulary,
  random: Random,
): PlaceMove {
  const { cell, letter } = placingOf(view, level, vocabulary, random);
  return { type: "place", letter: ALPHABET.charAt(letter), ...squareOf(cell) };
}
