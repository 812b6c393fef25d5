import {
  BOARD_SIZE,
  type Board,
  DIRECTIONS,
  letterOn,
  type PlaceMove,
  SHORTEST_WORD,
  SQUARES,
  type Square,
  STEPS,
  type Tiles,
} from "@gridplay/core";
import { both, either, firstOf, type LetterSet, membersOf, only, restOf } from "./letter-set.ts";
import { indexOf } from "./letters.ts";
import { DEAD, NO_LETTERS, type Tails } from "./tails.ts";

/** A letter on a cell, both as the search counts them. */
export interface Placing {
  readonly cell: number;
  readonly letter: number;
}

// The cells are the squares with a wall around them, so that a walk needs no test for the edge.
const WIDTH = BOARD_SIZE + 2;
const CELL_COUNT = WIDTH * WIDTH;
const VACANT = -1;
const WALL = -2;
/** A wide set of letters takes two slots of the state. */
const SLOT = 1 << 29;
const WAYS = DIRECTIONS.length;
const STRIDES = Int32Array.from(DIRECTIONS, (direction) => cellOf(STEPS[direction]));

// All that a move changes lies in one array, so that one log can take it back. These are its parts.
/** By cell: its letter, `VACANT` or `WALL`. */
const LETTER = 0;
/** By cell: the letters that score there, as the remainder and the quotient of their set by `SLOT`. */
const STARTERS = LETTER + CELL_COUNT;
const LATER_STARTERS = STARTERS + CELL_COUNT;
/** By cell and direction: the tail that a letter on this cell would lengthen. */
const TAIL = LATER_STARTERS + CELL_COUNT;
/** By cell and direction: the cell before that tail. Once it is filled, the tail is of no use. */
const HEAD = TAIL + CELL_COUNT * WAYS;
/** The cells where some letter has come to score, and how many they are. */
const OPENINGS = HEAD + CELL_COUNT * WAYS;
const OPENING_COUNT = OPENINGS + CELL_COUNT;
// The last two parts are repeated for each letter.
/** By cell: the letter's points. */
const POINTS = OPENING_COUNT + 1;
/** By cell and direction: the points of its longest word. */
const WORD = POINTS + CELL_COUNT;
const LETTER_SIZE = CELL_COUNT * (1 + WAYS);

export function cellOf({ x, y }: Square): number {
  return y * WIDTH + x;
}

/** A letter on a square, as the search counts it. */
export function placingOf(move: Omit<PlaceMove, "type">, tiles: Tiles): Placing {
  return { cell: cellOf(move), letter: indexOf(move.letter, tiles) };
}

/** A placing as the move that the rules take. */
export function moveOf({ cell, letter }: Placing, tiles: Tiles): PlaceMove {
  return { type: "place", letter: tiles[letter]?.letter ?? "", x: cell % WIDTH, y: Math.floor(cell / WIDTH) };
}

/** Each of some cells with each of a set of letters. */
export function placings(cells: readonly number[], lettersFor: (cell: number) => LetterSet): Placing[] {
  return cells.flatMap((cell) => membersOf(lettersFor(cell)).map((letter) => ({ cell, letter })));
}

/** A board that knows what every letter would score on every square, and keeps that up as letters come and go. */
export class ScoringBoard {
  readonly #tails: Tails;
  readonly #state: Int32Array;
  /** Pairs of an index into the state and what stood there. */
  readonly #log: number[] = [];
  #logged = 0;

  constructor(board: Board, tails: Tails) {
    this.#tails = tails;
    this.#state = new Int32Array(POINTS + tails.tiles.length * LETTER_SIZE);
    this.#state.fill(WALL, LETTER, LETTER + CELL_COUNT);
    for (const square of SQUARES) {
      const cell = cellOf(square);
      this.#state[LETTER + cell] = VACANT;
      STRIDES.forEach((stride, way) => {
        this.#state[TAIL + cell * WAYS + way] = NO_LETTERS;
        this.#state[HEAD + cell * WAYS + way] = cell - stride;
      });
    }
    for (const square of SQUARES) {
      const letter = letterOn(board, square);
      if (letter !== undefined) this.place(cellOf(square), indexOf(letter, tails.tiles));
    }
  }

  isVacant(cell: number): boolean {
    return this.#at(LETTER + cell) === VACANT;
  }

  /** The letters that score on a cell. */
  starters(cell: number): LetterSet {
    return this.#at(STARTERS + cell) + SLOT * this.#at(LATER_STARTERS + cell);
  }

  /** What a letter would score on a vacant cell. */
  points(cell: number, letter: number): number {
    return this.#at(POINTS + letter * LETTER_SIZE + cell);
  }

  /** The most that any of a set of letters would score on a cell. */
  mostPoints(cell: number, letters: LetterSet): number {
    let most = 0;
    for (let left = both(this.starters(cell), letters); left !== 0; left = restOf(left))
      most = Math.max(most, this.points(cell, firstOf(left)));
    return most;
  }

  /** How many cells have had a word to start. Those that were filled since have no starters. */
  get openingCount(): number {
    return this.#at(OPENING_COUNT);
  }

  /** One of those cells, from 0. */
  opening(index: number): number {
    return this.#at(OPENINGS + index);
  }

  /** Which of a set of letters, put on a vacant cell, would complete a tail that one of `starters` can start. */
  builders(cell: number, letters: LetterSet, starters: LetterSet): LetterSet {
    const tails = this.#tails;
    let others = letters;
    for (let way = 0; way < WAYS; way++) {
      const head = this.#at(HEAD + cell * WAYS + way);
      const stride = STRIDES[way] ?? 0;
      if (!this.isVacant(head) || !this.#isLongEnough(head, cell, stride)) continue;
      const before = this.#at(TAIL + cell * WAYS + way);
      for (let left = both(tails.followers(before), others); left !== 0; left = restOf(left)) {
        let tail = tails.next(before, firstOf(left));
        for (
          let next = cell + stride;
          tail !== DEAD && both(tails.starters(tail), starters) === 0;
          next += stride
        ) {
          const letter = this.#at(LETTER + next);
          tail = letter < 0 ? DEAD : tails.next(tail, letter);
        }
        if (tail !== DEAD) others -= only(firstOf(left));
      }
    }
    return letters - others;
  }

  /** Puts a letter on a vacant cell, and returns the mark that `takeBack` needs. */
  place(cell: number, letter: number): number {
    const mark = this.#logged;
    this.#write(LETTER + cell, letter);
    this.#writeStarters(cell, 0);
    for (let way = 0; way < WAYS; way++) {
      const head = this.#at(HEAD + cell * WAYS + way);
      if (this.isVacant(head)) this.#lengthen(head, cell, way);
    }
    return mark;
  }

  takeBack(mark: number): void {
    const log = this.#log;
    for (let at = this.#logged - 2; at >= mark; at -= 2) this.#state[log[at] ?? 0] = log[at + 1] ?? 0;
    this.#logged = mark;
  }

  /** Whether a letter on `cell` would leave no gap in the shortest word that starts on `head`. */
  #isLongEnough(head: number, cell: number, stride: number): boolean {
    for (let steps = 1, next = head + stride; steps < SHORTEST_WORD; steps++, next += stride)
      if (next !== cell && this.#at(LETTER + next) < 0) return false;
    return true;
  }

  /** Reads on from a new letter, through the letters that it has joined to the tail of `head`. */
  #lengthen(head: number, cell: number, way: number): void {
    const stride = STRIDES[way] ?? 0;
    let tail = this.#at(TAIL + cell * WAYS + way);
    let next = cell;
    for (; this.#at(LETTER + next) >= 0; next += stride) {
      tail = this.#tails.next(tail, this.#at(LETTER + next));
      if (tail === DEAD) return;
      if (this.#tails.starters(tail) !== 0) this.#offer(head, way, tail);
    }
    this.#write(TAIL + next * WAYS + way, tail);
    this.#write(HEAD + next * WAYS + way, head);
  }

  /** Credits `head` with a tail's words. Each takes the place of a shorter one in the same direction. */
  #offer(head: number, way: number, tail: number): void {
    const starters = this.#tails.starters(tail);
    if (this.starters(head) === 0) {
      this.#write(OPENINGS + this.openingCount, head);
      this.#write(OPENING_COUNT, this.openingCount + 1);
    }
    this.#writeStarters(head, either(this.starters(head), starters));
    for (let left = starters; left !== 0; left = restOf(left)) {
      const letter = firstOf(left);
      const word = WORD + letter * LETTER_SIZE + head * WAYS + way;
      const score = this.#tails.value(tail) + (this.#tails.tiles[letter]?.value ?? 0);
      this.#write(POINTS + letter * LETTER_SIZE + head, this.points(head, letter) + score - this.#at(word));
      this.#write(word, score);
    }
  }

  #writeStarters(cell: number, starters: LetterSet): void {
    if (starters >= SLOT || this.starters(cell) >= SLOT)
      this.#write(LATER_STARTERS + cell, Math.floor(starters / SLOT));
    this.#write(STARTERS + cell, starters & (SLOT - 1));
  }

  #at(index: number): number {
    return this.#state[index] ?? 0;
  }

  #write(index: number, value: number): void {
    this.#log[this.#logged++] = index;
    this.#log[this.#logged++] = this.#at(index);
    this.#state[index] = value;
  }
}
