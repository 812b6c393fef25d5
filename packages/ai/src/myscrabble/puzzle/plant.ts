import {
  BOARD_SIZE,
  type Board,
  calculateScore,
  type Direction,
  EMPTY,
  EMPTY_BOARD,
  emptySquares,
  isOnBoard,
  isSameSquare,
  letterOn,
  type Random,
  SHORTEST_WORD,
  SQUARES,
  type Square,
  STEPS,
  type Tiles,
  withLetter,
} from "@gridplay/core";

/* A position is built round its answer: each tile of the rack starts a word, and is then lifted off the board. */

/** What a kind of puzzle is planted from, and what it asks of each word. */
export interface Recipe {
  readonly words: WordIndex;
  readonly tiles: Tiles;
  /** How many places are tried for each word. */
  readonly tries: number;
  /** Whether all but the first word must cross another. */
  readonly mustCross: boolean;
  /** The letters that may join those of a rack. */
  initials(rack: string): string;
  allows(word: string, planted: readonly string[]): boolean;
}

/** A word, and where it lies. */
export interface PlantedWord {
  readonly word: string;
  readonly squares: readonly Square[];
}

/** A puzzle's answer: the board with the rack's tiles still on it, their squares, and the words. */
export interface Planting {
  readonly board: Board;
  readonly lifted: readonly Square[];
  readonly words: readonly PlantedWord[];
}

/** What a puzzle starts with. */
export interface Position {
  readonly board: Board;
  readonly rack: string;
}

/** A word that fits the board, and how well it would suit the puzzle. */
interface Fit extends PlantedWord {
  readonly merit: number;
}

/** How many letters a board has that is neither bare nor crowded, and how many in each quarter at least. */
export const BOARD_LETTERS = { least: 17, most: 25, inAQuarter: 3 };

/** Words mostly read as people read, since those that run backwards are hard to see. */
const WEIGHTED_DIRECTIONS: readonly Direction[] = [
  ...Array<Direction>(4).fill("right"),
  ...Array<Direction>(4).fill("down"),
  ...Array<Direction>(2).fill("down-right"),
  "up-right",
  "down-left",
  "left",
  "up",
];
/** How many of the tiles may start a second word. */
const DOUBLES = 2;

/** Words, looked up as for a crossword: by their length and some of their letters. */
export class WordIndex {
  readonly #words = new Map<string, string[]>();
  readonly #places: readonly Square[][][];

  constructor(words: Iterable<string>) {
    for (const word of words) {
      this.#add(`${word.length}`, word);
      for (let at = 0; at < word.length; at++) this.#add(`${word.length} ${at} ${word[at]}`, word);
    }
    this.#places = SQUARES.map((square) =>
      placesFrom(square, WEIGHTED_DIRECTIONS).filter(({ length }) => this.#words.has(`${length}`)),
    );
  }

  /** The squares of each of these words' lengths from a square on, as often as their direction is listed. */
  placesFrom({ x, y }: Square): readonly Square[][] {
    return this.#places[(y - 1) * BOARD_SIZE + x - 1] ?? [];
  }

  /** The words that fit a pattern such as `[undefined, "O", "A", "T"]`, in the order in which they were given. */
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

/** Which quarter of the board a square lies in, from 0 to 3. */
export function quarterOf({ x, y }: Square): number {
  return Number(x > BOARD_SIZE / 2) + 2 * Number(y > BOARD_SIZE / 2);
}

/** The squares that have a letter, in reading order. */
export function takenSquares(board: Board): Square[] {
  return SQUARES.filter((square) => letterOn(board, square) !== undefined);
}

/** How many letters lie in each quarter of a board. */
export function lettersByQuarter(board: Board): number[] {
  const taken = takenSquares(board);
  return [0, 1, 2, 3].map((quarter) => taken.filter((square) => quarterOf(square) === quarter).length);
}

/** The squares of each word that could start on a square and read in one of some directions. */
export function placesFrom({ x, y }: Square, directions: readonly Direction[]): Square[][] {
  return directions.flatMap((direction) => {
    const step = STEPS[direction];
    const line = Array.from({ length: BOARD_SIZE }, (_, index) => ({
      x: x + step.x * index,
      y: y + step.y * index,
    })).filter((square) => isOnBoard(square.x, square.y));
    return line.map((_, index) => line.slice(0, index + 1)).slice(SHORTEST_WORD - 1);
  });
}

/** Whether a square is one of some. */
export function isAmong(squares: readonly Square[], square: Square): boolean {
  return squares.some((other) => isSameSquare(other, square));
}

/** The board with the tiles lifted off it, and those tiles as the rack. */
export function positionOf({ board, lifted }: Planting): Position {
  return {
    board: lifted.reduce((rows, square) => withLetter(rows, square, EMPTY), board),
    rack: lifted
      .map((square) => letterOn(board, square))
      .sort()
      .join(""),
  };
}

/** Plants words until `count` tiles each start one, or until a word finds no place. */
export function plantWords(recipe: Recipe, count: number, random: Random): Planting {
  let board = EMPTY_BOARD;
  const lifted: Square[] = [];
  const words: PlantedWord[] = [];

  /** Writes in the word that suits best, of some that start on one of these squares with one of these letters. */
  function plantWord(starts: readonly Square[], initials: string): Fit | undefined {
    let best: Fit | undefined;
    const crowds = lettersByQuarter(board);
    for (let tries = 0; tries < recipe.tries; tries++) {
      const places = recipe.words.placesFrom(random.pick(starts));
      const fit = places.length > 0 ? fitOn(random.pick(places), initials, crowds) : undefined;
      if (fit !== undefined && fit.merit > (best?.merit ?? -Infinity)) best = fit;
    }
    if (best === undefined) return undefined;
    for (const [at, square] of best.squares.entries())
      board = withLetter(board, square, best.word.charAt(at));
    words.push(best);
    return best;
  }

  /** Any word for these squares. */
  function fitOn(squares: readonly Square[], initials: string, crowds: readonly number[]): Fit | undefined {
    const pattern = squares.map((square) => letterOn(board, square));
    const shared = squares.filter((_, at) => at > 0 && pattern[at] !== undefined);
    if (recipe.mustCross && shared.length === 0 && words.length > 0) return undefined;
    const fitting = recipe.words.fitting(pattern);
    if (fitting.length === 0) return undefined;
    const word = random.pick(fitting);
    const planted = words.map((other) => other.word);
    if (!initials.includes(word.charAt(0)) || !recipe.allows(word, planted)) return undefined;
    // A word that needs an earlier tile makes the order matter, and shared letters keep the board uncluttered.
    const waits = shared.some((square) => isAmong(lifted, square));
    const crowding = squares.reduce((sum, square) => sum + (crowds[quarterOf(square)] ?? 0), 0) / word.length;
    const merit =
      (waits ? 2 : 0) + shared.length - word.length / 4 - crowding / 3 + calculateScore(word, recipe) / 12;
    return { word, squares, merit };
  }

  for (let rack = ""; rack.length < count; ) {
    const fit = plantWord(emptySquares(board), recipe.initials(rack));
    const start = fit?.squares[0];
    if (fit === undefined || start === undefined) break;
    rack += fit.word.charAt(0);
    lifted.push(start);
    if (words.length - rack.length < DOUBLES && random.below(4) === 0) plantWord([start], fit.word.charAt(0));
  }
  return { board, lifted, words };
}
