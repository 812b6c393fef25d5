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
import { both, either, firstOf, indexOf, type LetterSet, membersOf, only, restOf } from "./letters.ts";
import type { Tail, Tails } from "./tails.ts";

/** A letter on a cell, both as the search counts them. */
export interface Placing {
  readonly cell: number;
  readonly letter: number;
}

/** A letter that scores, and its points. */
interface Scorer extends Placing {
  readonly points: number;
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
/** By cell and direction: the id of the tail that a letter on this cell would lengthen. */
const TAIL = LATER_STARTERS + CELL_COUNT;
const OPENING_COUNT = TAIL + CELL_COUNT * WAYS;
/** By letter and cell: its points there. */
const POINTS = OPENING_COUNT + 1;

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
  /** The cells that have had a word to start, in that order. Those that were filled since have no starters. */
  readonly openings: number[] = [];
  readonly #tails: Tails;
  readonly #state: Int32Array;
  /** Pairs of an index into the state and what stood there. */
  readonly #log: number[] = [];
  #logged = 0;

  constructor(board: Board, tails: Tails) {
    this.#tails = tails;
    this.#state = new Int32Array(POINTS + tails.tiles.length * CELL_COUNT).fill(WALL, LETTER, STARTERS);
    for (const square of SQUARES) this.#state[LETTER + cellOf(square)] = VACANT;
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
    return this.#at(POINTS + letter * CELL_COUNT + cell);
  }

  /** The most that any of a set of letters would score on a cell. */
  mostPoints(cell: number, letters: LetterSet): number {
    let most = 0;
    for (let left = both(this.starters(cell), letters); left !== 0; left = restOf(left))
      most = Math.max(most, this.points(cell, firstOf(left)));
    return most;
  }

  /** Each of a set of letters that scores on one of some cells. */
  scorers(letters: LetterSet, cells: readonly number[] = this.openings): Scorer[] {
    return cells.flatMap((cell) =>
      membersOf(both(this.starters(cell), letters)).map((letter) => ({
        cell,
        letter,
        points: this.points(cell, letter),
      })),
    );
  }

  /** Which of a set of letters, put on a vacant cell, would complete a tail that one of `starters` can start. */
  builders(cell: number, letters: LetterSet, starters: LetterSet): LetterSet {
    let others = letters;
    for (let way = 0; way < WAYS; way++) {
      const stride = STRIDES[way] ?? 0;
      const before = this.#tails.at(this.#at(TAIL + cell * WAYS + way));
      const head = cell - stride * (before.length + 1);
      if (!this.isVacant(head) || !this.#isLongEnough(head, cell, stride)) continue;
      for (let left = both(before.followers, others); left !== 0; left = restOf(left)) {
        let tail = this.#tails.next(before, firstOf(left));
        for (let next = cell + stride; tail && both(tail.starters, starters) === 0; next += stride)
          tail = this.#readOn(tail, next);
        if (tail) others -= only(firstOf(left));
      }
    }
    return letters - others;
  }

  /** Puts a letter on a vacant cell, and returns the mark that `takeBack` needs. */
  place(cell: number, letter: number): number {
    const mark = this.#logged;
    this.#write(LETTER + cell, letter);
    this.#writeStarters(cell, 0);
    for (let way = 0; way < WAYS; way++) this.#lengthen(cell, way);
    return mark;
  }

  takeBack(mark: number): void {
    const log = this.#log;
    for (let at = this.#logged - 2; at >= mark; at -= 2) this.#state[log[at] ?? 0] = log[at + 1] ?? 0;
    this.#logged = mark;
    while (this.openings.length > this.#at(OPENING_COUNT)) this.openings.pop();
  }

  /** A tail with the letter on a cell, if the cell has one and some word goes on so. */
  #readOn(tail: Tail, cell: number): Tail | null {
    const letter = this.#at(LETTER + cell);
    return letter < 0 ? null : this.#tails.next(tail, letter);
  }

  /** Whether a letter on `cell` would leave no gap in the shortest word that starts on `head`. */
  #isLongEnough(head: number, cell: number, stride: number): boolean {
    for (let steps = 1, next = head + stride; steps < SHORTEST_WORD; steps++, next += stride)
      if (next !== cell && this.#at(LETTER + next) < 0) return false;
    return true;
  }

  /** Reads on from a new letter, through those that it has joined, for the vacant cell at the head of their line. */
  #lengthen(cell: number, way: number): void {
    const stride = STRIDES[way] ?? 0;
    let tail = this.#tails.at(this.#at(TAIL + cell * WAYS + way));
    const head = cell - stride * (tail.length + 1);
    if (!this.isVacant(head)) return;
    let next = cell;
    for (; this.#at(LETTER + next) >= 0; next += stride) {
      const longer = this.#readOn(tail, next);
      if (longer === null) return;
      if (longer.starters !== 0) this.#offer(head, longer, tail);
      tail = longer;
    }
    this.#write(TAIL + next * WAYS + way, tail.id);
  }

  /** Credits `head` with a tail's words. Each takes the place of a `shorter` one in the same direction. */
  #offer(head: number, { starters, points }: Tail, shorter: Tail): void {
    if (this.starters(head) === 0) this.#write(OPENING_COUNT, this.openings.push(head));
    this.#writeStarters(head, either(this.starters(head), starters));
    for (let left = starters; left !== 0; left = restOf(left)) {
      const letter = firstOf(left);
      const gain = (points[letter] ?? 0) - (shorter.points[letter] ?? 0);
      this.#write(POINTS + letter * CELL_COUNT + head, this.points(head, letter) + gain);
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
