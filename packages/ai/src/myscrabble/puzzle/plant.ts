import {
  A_TO_Z,
  BOARD_SIZE,
  type Board,
  calculateScore,
  type Direction,
  EMPTY,
  emptySquares,
  isOnBoard,
  letterOn,
  RACK_SIZE,
  type Random,
  SHORTEST_WORD,
  SQUARES,
  type Square,
  STEPS,
  withLetter,
} from "@gridplay/core";
import type { Trie } from "@gridplay/dictionary/base";
import { UNFIT_WORDS } from "./unfit-words.ts";

/* A position is built round its answer: each tile of the rack starts a word, and is then lifted off the board. */

/** A board and a rack, and what the words that were planted for it are worth. */
export interface PlantedPosition {
  readonly board: Board;
  readonly rack: string;
  readonly planted: number;
}

/** A word that fits the board, and how well it would suit the puzzle. */
interface Fit {
  readonly word: string;
  readonly squares: readonly Square[];
  readonly merit: number;
}

/** Longer words leave too little of the board to the others. */
const LONGEST_WORD = 6;
/** Words mostly read as people read, since those that run backwards are hard to see. */
const DIRECTIONS: readonly Direction[] = [
  ...Array<Direction>(4).fill("right"),
  ...Array<Direction>(4).fill("down"),
  ...Array<Direction>(2).fill("down-right"),
  "up-right",
  "down-left",
  "left",
  "up",
];
/** How many places are tried for each word. */
const TRIES = 64;
/** How many of the tiles may start a second word. */
const DOUBLES = 2;
const VOWELS = "AEIOU";
const AWKWARD = "JQXZ";
const PLACES_BY_SQUARE = SQUARES.map(placesFrom);

/** Short words, looked up as for a crossword: by their length and some of their letters. */
export class WordIndex {
  readonly #words = new Map<string, string[]>();

  constructor(words: Trie) {
    for (const word of words.words()) {
      if (word.length > LONGEST_WORD) continue;
      this.#add(`${word.length}`, word);
      for (let at = 0; at < word.length; at++) this.#add(`${word.length} ${at} ${word[at]}`, word);
    }
  }

  /** The words that fit a pattern such as `[undefined, "O", "A", "T"]`, in alphabetical order. */
  fitting(pattern: readonly (string | undefined)[]): readonly string[] {
    let words: readonly string[] | undefined;
    for (const [at, letter] of pattern.entries()) {
      if (letter === undefined) continue;
      words =
        words?.filter((word) => word[at] === letter) ??
        this.#words.get(`${pattern.length} ${at} ${letter}`) ??
        [];
    }
    return words ?? this.#words.get(`${pattern.length}`) ?? [];
  }

  #add(key: string, word: string): void {
    const words = this.#words.get(key);
    if (words === undefined) this.#words.set(key, [word]);
    else words.push(word);
  }
}

/** The letters that may join a rack: it has no letter twice, one or two vowels, and at most one awkward letter. */
function lettersToJoin(rack: string): string {
  const held = (letters: string): number => [...rack].filter((letter) => letters.includes(letter)).length;
  const wanted = held(VOWELS) === 0 && rack.length === RACK_SIZE - 2 ? VOWELS : A_TO_Z;
  const barred = rack + (held(VOWELS) > 1 ? VOWELS : "") + (held(AWKWARD) > 0 ? AWKWARD : "");
  return [...wanted].filter((letter) => !barred.includes(letter)).join("");
}

/** Which quarter of the board a square lies in, from 0 to 3. */
function quarterOf({ x, y }: Square): number {
  return Number(x > BOARD_SIZE / 2) + 2 * Number(y > BOARD_SIZE / 2);
}

/** How many letters lie in each quarter of a board. */
export function lettersByQuarter(board: Board): number[] {
  const taken = SQUARES.filter((square) => letterOn(board, square) !== undefined);
  return [0, 1, 2, 3].map((quarter) => taken.filter((square) => quarterOf(square) === quarter).length);
}

/** The squares of each word that could start on a square, as often as its direction is listed. */
function placesFrom({ x, y }: Square): Square[][] {
  return DIRECTIONS.flatMap((direction) => {
    const step = STEPS[direction];
    const line = Array.from({ length: LONGEST_WORD }, (_, index) => ({
      x: x + step.x * index,
      y: y + step.y * index,
    })).filter((square) => isOnBoard(square.x, square.y));
    return line.map((_, index) => line.slice(0, index + 1)).slice(SHORTEST_WORD - 1);
  });
}

/** A position whose seven letters each start one of these words; undefined if one of them found no place. */
export function plantPosition(index: WordIndex, random: Random): PlantedPosition | undefined {
  /** With the tiles of the rack on it. */
  let board: Board = Array<string>(BOARD_SIZE).fill(EMPTY.repeat(BOARD_SIZE));
  const tiles: Square[] = [];
  const planted: string[] = [];

  /** Writes in the word that suits best, of some that start on one of these squares with one of these letters. */
  function plantWord(starts: readonly Square[], initials: string): Fit | undefined {
    let best: Fit | undefined;
    const crowds = lettersByQuarter(board);
    for (let tries = 0; tries < TRIES; tries++) {
      const { x, y } = random.pick(starts);
      const squares = random.pick(PLACES_BY_SQUARE[(y - 1) * BOARD_SIZE + x - 1] ?? []);
      const fit = fitOn(squares, initials, crowds);
      if (fit !== undefined && fit.merit > (best?.merit ?? -Infinity)) best = fit;
    }
    if (best === undefined) return undefined;
    for (const [at, square] of best.squares.entries())
      board = withLetter(board, square, best.word.charAt(at));
    planted.push(best.word);
    return best;
  }

  /** Any word for these squares. All but the first word must cross another. */
  function fitOn(squares: readonly Square[], initials: string, crowds: readonly number[]): Fit | undefined {
    const pattern = squares.map((square) => letterOn(board, square));
    const shared = squares.filter((_, at) => at > 0 && pattern[at] !== undefined);
    if (shared.length === 0 && planted.length > 0) return undefined;
    const words = index.fitting(pattern);
    if (words.length === 0) return undefined;
    const word = random.pick(words);
    if (!initials.includes(word.charAt(0))) return undefined;
    const isRepeat = planted.some((other) => other.startsWith(word.slice(0, SHORTEST_WORD)));
    if (isRepeat || UNFIT_WORDS.has(word)) return undefined;
    // A word that needs an earlier tile makes the order matter, and shared letters keep the board uncluttered.
    const waits = shared.some(({ x, y }) => tiles.some((tile) => tile.x === x && tile.y === y));
    const crowding = squares.reduce((sum, square) => sum + (crowds[quarterOf(square)] ?? 0), 0) / word.length;
    const merit =
      (waits ? 2 : 0) + shared.length - word.length / 4 - crowding / 3 + calculateScore(word) / 12;
    return { word, squares, merit };
  }

  let rack = "";
  while (rack.length < RACK_SIZE) {
    const fit = plantWord(emptySquares(board), lettersToJoin(rack));
    const start = fit?.squares[0];
    if (fit === undefined || start === undefined) return undefined;
    rack += fit.word.charAt(0);
    tiles.push(start);
    if (planted.length - rack.length < DOUBLES && random.below(4) === 0)
      plantWord([start], fit.word.charAt(0));
  }
  return {
    board: tiles.reduce((rows, square) => withLetter(rows, square, EMPTY), board),
    rack: [...rack].sort().join(""),
    planted: calculateScore(planted.join("")),
  };
}
