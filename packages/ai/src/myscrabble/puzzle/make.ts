import {
  type Board,
  createRandom,
  DIRECTIONS,
  letterOn,
  type Play,
  SQUARES,
  STEPS,
  totalScore,
  type WordPuzzle,
  withLetter,
  wordsFrom,
} from "@gridplay/core";
import type { Vocabulary } from "../vocabulary.ts";
import { advisedLine, bestLine, hintedLine, parWords, scoresRudeWord } from "./best-line.ts";
import { greedyScore } from "./greedy.ts";
import { lettersByQuarter, type PlantedPosition, plantPosition } from "./plant.ts";
import { UNFIT_WORDS } from "./unfit-words.ts";
import { WordIndex } from "./word-index.ts";

/* A day's puzzle must be the same in every version, and each figure in this folder is part of it. */

/** Par's line has at most one move that only prepares another. */
const LEAST_SCORING_MOVES = 6;
/** By how many points par beats taking the most points at each move. */
const LEAST_LEAD = 3;
const LETTERS = { least: 17, most: 25 };
const LEAST_IN_A_QUARTER = 3;
/** Far more than any day needs with the built-in words. */
const MOST_POSITIONS = 400;

/** Neither bare nor crowded, spread over the board, and with no letter that lies alone. */
function isWellSpread(board: Board): boolean {
  const taken = SQUARES.filter((square) => letterOn(board, square) !== undefined);
  return (
    taken.length >= LETTERS.least &&
    taken.length <= LETTERS.most &&
    Math.min(...lettersByQuarter(board)) >= LEAST_IN_A_QUARTER &&
    taken.every(({ x, y }) =>
      DIRECTIONS.some((way) => letterOn(board, { x: x + STEPS[way].x, y: y + STEPS[way].y }) !== undefined),
    )
  );
}

/** Whether an unfit word can be read, or started with a letter of the rack, at the start or along a line. */
function hasUnfitWord({ board, rack }: PlantedPosition, line: readonly Play[]): boolean {
  const end = line.reduce((rows, play) => withLetter(rows, play, play.letter), board);
  return SQUARES.some((square) =>
    [...(letterOn(board, square) ?? rack)].some(
      (letter) => wordsFrom(end, square, letter, UNFIT_WORDS).length > 0,
    ),
  );
}

/** The word puzzle of a day: the first of the day's positions that makes a good one. Give it the built-in words. */
export function makeWordPuzzle(day: string, vocabulary: Vocabulary): WordPuzzle {
  const words = parWords(vocabulary);
  const common = new WordIndex(vocabulary.common);
  for (let attempt = 0; attempt < MOST_POSITIONS; attempt++) {
    const position = plantPosition(common, createRandom("daily", "myscrabble", day, attempt));
    if (position === undefined || !isWellSpread(position.board)) continue;
    const { board, rack, planted } = position;
    const leastPar = greedyScore(board, rack, words) + LEAST_LEAD;
    // The search is the slow part, so it is kept for positions whose planted words are good enough already.
    if (planted < leastPar) continue;
    const line = hintedLine(board, rack, (next, left) => bestLine(next, left, words));
    const par = totalScore(line);
    const scoring = line.filter(({ score }) => score > 0);
    if (par < leastPar || scoring.length < LEAST_SCORING_MOVES || hasUnfitWord(position, line)) continue;
    // About one day in a thousand has a rude word that `UNFIT_WORDS` lacks. It keeps its par, but shows another line.
    const shown = scoresRudeWord(line)
      ? hintedLine(board, rack, (next, left) => advisedLine(next, left, vocabulary))
      : line;
    return { game: "myscrabble", par, board, rack, line: shown };
  }
  throw new Error("These word lists are too small to make a puzzle from.");
}
