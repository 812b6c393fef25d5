import {
  A_TO_Z,
  type Board,
  calculateScore,
  createRandom,
  ENGLISH_TILES,
  letterOn,
  type Play,
  RACK_SIZE,
  SHORTEST_WORD,
  SQUARES,
  totalScore,
  type WordPuzzle,
  wordsFrom,
} from "@gridplay/core";
import { setOf } from "../letters.ts";
import { hasNeighbour } from "../moves.ts";
import { ScoringBoard } from "../scoring-board.ts";
import { type KnownWords, scoresRudeWord, type Vocabulary } from "../vocabulary.ts";
import { advisedLine, bestLine, boardAfter, fixedWords, hintedLine, parWords, without } from "./best-line.ts";
import {
  BOARD_LETTERS,
  lettersByQuarter,
  type Position,
  plantWords,
  positionOf,
  type Recipe,
  takenSquares,
  WordIndex,
} from "./plant.ts";
import { UNFIT_WORDS } from "./unfit-words.ts";

/* A day's puzzle must be the same in every version, and each figure in this folder is part of it. */

/** Par's line has at most one move that only prepares another. */
const LEAST_SCORING_MOVES = 6;
/** By how many points par beats taking the most points at each move. */
const LEAST_LEAD = 3;
/** Longer words leave too little of the board to the others. */
const LONGEST_WORD = 6;
const VOWELS = "AEIOU";
const AWKWARD = "JQXZ";
/** Far more than any day needs with the built-in words. */
const MOST_POSITIONS = 400;

/** What a greedy player takes a move to be worth, given its points in known words and in all. */
type Greed = (known: number, all: number) => number;

/** Three greedy players: one counts all words, one makes only moves in known words, and one counts only those. */
const GREEDS: readonly Greed[] = [
  (_known, all) => all,
  (known, all) => (known === all ? all : 0),
  (known) => known,
];

/** The most that a rack scores if each move takes the most points on offer, however ties are settled. */
export function greedyScore(board: Board, wholeRack: string, words: KnownWords): number {
  const [known, all] = [new ScoringBoard(board, words.known), new ScoringBoard(board, words.all)];

  function scoreOf(rack: string, greed: Greed): number {
    const moves = all.scorers(setOf(rack, words.tiles)).map(({ cell, letter, points }) => ({
      cell,
      letter,
      points: greed(known.points(cell, letter), points),
    }));
    const most = Math.max(1, ...moves.map(({ points }) => points));
    const totals = moves
      .filter(({ points }) => points === most)
      .map(({ cell, letter }) => {
        const [knownMark, allMark] = [known.place(cell, letter), all.place(cell, letter)];
        const rest = scoreOf(without(rack, letter, words.tiles), greed);
        known.takeBack(knownMark);
        all.takeBack(allMark);
        return most + rest;
      });
    return Math.max(0, ...totals);
  }

  return Math.max(...GREEDS.map((greed) => scoreOf(wholeRack, greed)));
}

/** The letters that may join a rack: it has no letter twice, one or two vowels, and at most one awkward letter. */
function lettersToJoin(rack: string): string {
  const held = (letters: string): number => [...rack].filter((letter) => letters.includes(letter)).length;
  const wanted = held(VOWELS) === 0 && rack.length === RACK_SIZE - 2 ? VOWELS : A_TO_Z;
  const barred = rack + (held(VOWELS) > 1 ? VOWELS : "") + (held(AWKWARD) > 0 ? AWKWARD : "");
  return [...wanted].filter((letter) => !barred.includes(letter)).join("");
}

function dailyRecipe({ common }: Vocabulary): Recipe {
  return {
    words: new WordIndex([...common.words()].filter(({ length }) => length <= LONGEST_WORD)),
    tiles: ENGLISH_TILES,
    tries: 64,
    mustCross: true,
    initials: lettersToJoin,
    allows: (word, planted) =>
      !planted.some((other) => other.startsWith(word.slice(0, SHORTEST_WORD))) && !UNFIT_WORDS.has(word),
  };
}

/** Neither bare nor crowded, spread over the board, and with no letter that lies alone. */
function isWellSpread(board: Board): boolean {
  const taken = takenSquares(board);
  return (
    taken.length >= BOARD_LETTERS.least &&
    taken.length <= BOARD_LETTERS.most &&
    Math.min(...lettersByQuarter(board)) >= BOARD_LETTERS.inAQuarter &&
    taken.every((square) => hasNeighbour(board, square))
  );
}

/** Whether an unfit word can be read, or started with a letter of the rack, at the start or along a line. */
function hasUnfitWord({ board, rack }: Position, line: readonly Play[]): boolean {
  const end = boardAfter(board, line);
  return SQUARES.some((square) =>
    [...(letterOn(board, square) ?? rack)].some(
      (letter) => wordsFrom(end, square, letter, UNFIT_WORDS, ENGLISH_TILES).length > 0,
    ),
  );
}

/** The word puzzle of a day: the first of the day's positions that makes a good one. Give it the built-in words. */
export function makeWordPuzzle(day: string, builtIn: Vocabulary): WordPuzzle {
  const vocabulary = fixedWords(builtIn);
  const words = parWords(vocabulary);
  const recipe = dailyRecipe(vocabulary);
  for (let attempt = 0; attempt < MOST_POSITIONS; attempt++) {
    const planting = plantWords(recipe, RACK_SIZE, createRandom("daily", "myscrabble", day, attempt));
    const position = positionOf(planting);
    const { board, rack } = position;
    if (rack.length < RACK_SIZE || !isWellSpread(board)) continue;
    const leastPar = greedyScore(board, rack, words) + LEAST_LEAD;
    // The search is the slow part, so it is kept for positions whose planted words are good enough already.
    if (calculateScore(planting.words.map(({ word }) => word).join("")) < leastPar) continue;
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
