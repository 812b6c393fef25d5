import {
  accept,
  alphabetOf,
  BOARD_SIZE,
  type Board,
  calculateScore,
  createRandom,
  DIRECTIONS,
  emptySquares,
  letterOn,
  listOf,
  MOST_PUZZLE_WORDS,
  RACK_SIZE,
  type Random,
  type Refusal,
  type Result,
  refuse,
  SHORTEST_WORD,
  type Square,
  STEPS,
  type Tiles,
  tilesWithout,
  totalScore,
  withLetter,
} from "@gridplay/core";
import { isRude, Trie } from "@gridplay/dictionary/base";
import type { OwnPuzzle } from "../../computer.ts";
import { hasNeighbour } from "../moves.ts";
import { placingOf } from "../scoring-board.ts";
import { ungraded } from "../vocabulary.ts";
import { boardAfter, hintedLine, ownLine, ownRule } from "./best-line.ts";
import {
  BOARD_LETTERS,
  isAmong,
  lettersByQuarter,
  type PlantedWord,
  type Planting,
  type Position,
  placesFrom,
  plantWords,
  positionOf,
  quarterOf,
  type Recipe,
  takenSquares,
  WordIndex,
} from "./plant.ts";

/* A puzzle from one's own words. So few words seldom cross, so tiles from inside them make the order matter. */

const LEAST_WORDS = 5;
/** How many positions are planted in a round, and how many of the best are searched. One round is usually enough. */
const POSITIONS = 16;
const SEARCHED = 3;
const ROUNDS = 10;
/** About as many as a daily puzzle has. */
const LETTERS_WANTED = 19;
/** More words than this that read leftwards or straight up make a puzzle a chore. */
const MOST_BACKWARDS = 2;

function recipeOf(words: readonly string[], tiles: Tiles): Recipe {
  return {
    words: new WordIndex(words),
    tiles,
    tries: 600,
    mustCross: false,
    initials: () => alphabetOf(tiles),
    // Of two words that start alike on the same squares, only the longer would score.
    allows: (word, planted) => !planted.some((other) => other.startsWith(word) || word.startsWith(other)),
  };
}

/** How many of a word's letters after the first are missing at the start. */
function gapsIn({ squares }: PlantedWord, lifted: readonly Square[]): number {
  return squares.slice(1).filter((square) => isAmong(lifted, square)).length;
}

/** Fills the rack from inside those words that are in plainest sight: the whole ones, and of those the longest. */
function withPreparers(planting: Planting, random: Random): Planting {
  const { words, lifted } = planting;
  if (lifted.length === RACK_SIZE) return planting;
  const plainness = (planted: PlantedWord): number =>
    (isRude(planted.word.slice(1)) ? 2 * BOARD_SIZE : planted.word.length) -
    2 * BOARD_SIZE * gapsIn(planted, lifted);
  const plainest = words.reduce((one, other) => (plainness(other) > plainness(one) ? other : one));
  const inside = plainest.squares.slice(1, -1).filter((square) => !isAmong(lifted, square));
  if (inside.length === 0) return planting;
  return withPreparers({ ...planting, lifted: [...lifted, random.pick(inside)] }, random);
}

/** Whether a letter on a square would be one of three in a line, and so could spell something in some language. */
function makesThree(board: Board, { x, y }: Square): boolean {
  return Object.values(STEPS).some((step) => {
    const has = (steps: number): boolean =>
      letterOn(board, { x: x + step.x * steps, y: y + step.y * steps }) !== undefined;
    return has(1) && (has(2) || has(-1));
  });
}

/** Scatters letters of the words until the board is not bare: in the emptiest quarters, and beside others if they can. */
function withFillers(planting: Planting, random: Random): Planting {
  const start = positionOf(planting).board;
  const crowds = lettersByQuarter(start);
  const crowdOf = (square: Square): number => crowds[quarterOf(square)] ?? 0;
  const isBare = takenSquares(start).length < LETTERS_WANTED;
  const free = emptySquares(planting.board).filter(
    (square) => (isBare || crowdOf(square) < BOARD_LETTERS.inAQuarter) && !makesThree(planting.board, square),
  );
  if (free.length === 0) return planting;
  const rankOf = (square: Square): number =>
    crowdOf(square) + (hasNeighbour(start, square) ? 0 : BOARD_LETTERS.inAQuarter);
  const least = Math.min(...free.map(rankOf));
  const square = random.pick(free.filter((other) => rankOf(other) === least));
  const letter = random.pick([...random.pick(planting.words).word]);
  return withFillers({ ...planting, board: withLetter(planting.board, square, letter) }, random);
}

/** More words are better, and so are words that cross, that wait for a tile, and that run in different directions. */
function meritOf({ words, lifted }: Planting): number {
  const squares = words.flatMap((planted) => planted.squares);
  const crossings = squares.length - new Set(squares.map(({ x, y }) => `${x} ${y}`)).size;
  const steps = words.flatMap(({ squares: [a, b] }) => (a && b ? { x: b.x - a.x, y: b.y - a.y } : []));
  const ways = new Set(steps.map(({ x, y }) => `${x} ${y}`)).size;
  const backwards = steps.filter(({ x, y }) => (x || y) < 0).length;
  const gaps = words.map((planted) => gapsIn(planted, lifted));
  const waiting = gaps.filter((count) => count > 0).length;
  // What is left of a word on the board must not be rude, as GRAPE is without its G, and must be at least half of it.
  const flawed = words.filter(({ word }, index) =>
    gaps[index] === 0 ? isRude(word.slice(1)) : 2 * (1 + (gaps[index] ?? 0)) > word.length,
  );
  const faults = 10 * flawed.length + 2 * Math.max(0, backwards - MOST_BACKWARDS);
  return 2 * words.length + crossings / 2 + ways + Math.min(waiting, 3) - faults;
}

/** The words that some of the rack's letters could make on the board, with those that need fewest first. */
function wordsWithinReach(index: WordIndex, { board, rack }: Position): string[] {
  const places = emptySquares(board).flatMap((start) => placesFrom(start, DIRECTIONS));
  return places
    .map((squares) => squares.map((square) => letterOn(board, square)))
    .flatMap((pattern) =>
      index.fitting(pattern).map((word) => ({ word, needs: [...word].filter((_, at) => !pattern[at]) })),
    )
    .filter(({ needs }) => tilesWithout(needs.join(""), rack).length === 0)
    .sort((a, b) => a.needs.length - b.needs.length)
    .map(({ word }) => word);
}

/** The puzzle of a planting, if the search finds all that was planted or better, and its end shows nothing rude. */
function puzzleOf(planting: Planting, { words: index, tiles }: Recipe): OwnPuzzle | undefined {
  const position = positionOf(planting);
  const planted = planting.words.map(({ word }) => word);
  const words = [...new Set([...planted, ...wordsWithinReach(index, position)])].slice(0, MOST_PUZZLE_WORDS);
  const known = ungraded(Trie.fromWords(words, alphabetOf(tiles)), tiles);
  const line = hintedLine(position.board, position.rack, (board, rack) => ownLine(board, rack, known));
  const found = new Set(line.flatMap((play) => play.words.map(({ word }) => word)));
  if (found.size < LEAST_WORDS || totalScore(line) < calculateScore(planted.join(""), { tiles }))
    return undefined;
  const end = boardAfter(position.board, line);
  const laid = takenSquares(end).map((at) => placingOf({ ...at, letter: letterOn(end, at) ?? "" }, tiles));
  if (!laid.every(ownRule(known)(end))) return undefined;
  return { ...position, line, words: [...new Set([...found, ...words])] };
}

/** What a list lacks before any board is tried, if anything. */
function shortageOf(words: readonly string[]): Refusal | undefined {
  const apart = words.filter((word) => !words.some((other) => other !== word && other.startsWith(word)));
  if (apart.length >= LEAST_WORDS) return undefined;
  const wanted =
    words.length < LEAST_WORDS
      ? `of ${SHORTEST_WORD} to ${BOARD_SIZE} letters, and this list has ${words.length}: ${listOf(words)}`
      : `of which none is the start of another, and this list has ${apart.length}`;
  const advice = `Add at least ${LEAST_WORDS - apart.length} more.`;
  return refuse("bad-settings", `A puzzle needs ${LEAST_WORDS} words ${wanted}.`, advice);
}

/** A puzzle in which at least five of some words can be found, or what they lack. They are of 4 to 8 of the tiles' letters. */
export function makePuzzleOfWords(words: readonly string[], tiles: Tiles, seed: string): Result<OwnPuzzle> {
  const shortage = shortageOf(words);
  if (shortage) return shortage;
  const random = createRandom(seed, "puzzle");
  const recipe = recipeOf(words, tiles);
  for (let round = 0; round < ROUNDS; round++) {
    const plantings = Array.from({ length: POSITIONS }, () => plantWords(recipe, RACK_SIZE - 1, random))
      .filter((planting) => planting.words.length >= LEAST_WORDS)
      .map((planting) => withPreparers(planting, random))
      .filter(({ lifted }) => lifted.length === RACK_SIZE)
      .sort((a, b) => meritOf(b) - meritOf(a));
    for (const planting of plantings.slice(0, SEARCHED)) {
      const puzzle = puzzleOf(withFillers(planting, random), recipe);
      if (puzzle !== undefined) return accept(puzzle);
    }
  }
  const fault = `These words are too long or too alike for ${LEAST_WORDS} of them to fit on one board.`;
  return refuse("bad-settings", fault, "Add a few of 4 to 6 letters.");
}
