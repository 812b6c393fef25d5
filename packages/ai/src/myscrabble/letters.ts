import type { Tiles } from "@gridplay/core";

/**
 * Some letters of an alphabet, as the bits of a number: bit 0 for the first letter. A number has room for the longest
 * alphabet, but `&` and `|` see only 32 bits of it, so sets are combined with the functions here.
 */
export type LetterSet = number;

/** A set below this is a small integer, which the engine is quickest with. All sets of A to Z are. */
const SMALL_BITS = 29;
const SMALL = 1 << SMALL_BITS;

/** The set of one letter. */
export function only(letter: number): LetterSet {
  return letter < SMALL_BITS ? 1 << letter : SMALL * (1 << (letter - SMALL_BITS));
}

/** The letters that two sets share. */
export function both(a: LetterSet, b: LetterSet): LetterSet {
  if (a < SMALL) return a & b;
  return (a & b & (SMALL - 1)) + SMALL * ((a / SMALL) & (b / SMALL));
}

/** The letters of the first set that the second lacks. */
export function except(a: LetterSet, b: LetterSet): LetterSet {
  return a - both(a, b);
}

/** The letters of two sets together. */
export function either(a: LetterSet, b: LetterSet): LetterSet {
  return a + except(b, a);
}

/** The first letter of a set that is not empty. */
export function firstOf(set: LetterSet): number {
  const bit = set & -set;
  return bit === 0 ? SMALL_BITS + firstOf(set / SMALL) : 31 - Math.clz32(bit);
}

/** A set less its first letter. */
export function restOf(set: LetterSet): LetterSet {
  return set < SMALL ? set & (set - 1) : set - only(firstOf(set));
}

/** The letters of a set, in order. */
export function membersOf(set: LetterSet): number[] {
  const letters: number[] = [];
  for (let left = set; left !== 0; left = restOf(left)) letters.push(firstOf(left));
  return letters;
}

/** The search knows a letter by its place among the game's tiles: in English, from 0 for A to 25 for Z. */
export function indexOf(letter: string, tiles: Tiles): number {
  return tiles.findIndex((tile) => tile.letter === letter);
}

/** How many there are of each letter. */
export function countLetters(letters: Iterable<string>, tiles: Tiles): Int32Array {
  const counts = new Int32Array(tiles.length);
  for (const letter of letters) {
    const index = indexOf(letter, tiles);
    counts[index] = (counts[index] ?? 0) + 1;
  }
  return counts;
}

/** The letters of a rack as a set. Without a rack, every letter can be played. */
export function setOf(rack: string | undefined, tiles: Tiles): LetterSet {
  if (rack === undefined) return only(tiles.length) - 1;
  return [...rack].reduce((set, letter) => either(set, only(indexOf(letter, tiles))), 0);
}

/** A player's letters during a search. Without a rack it holds every letter, and never runs out. */
export class Rack {
  /** The letters that it is known to hold. */
  letters: LetterSet;
  /** How many tiles it has drawn since the search began. Nobody knows what they are. */
  unknown = 0;
  readonly #copies: Int32Array | undefined;

  constructor(rack: string | undefined, tiles: Tiles) {
    this.letters = setOf(rack, tiles);
    this.#copies = rack === undefined ? undefined : countLetters(rack, tiles);
  }

  hasTwo(letter: number): boolean {
    return (this.#copies?.[letter] ?? Infinity) > 1;
  }

  spend(letter: number): void {
    this.#change(letter, -1);
  }

  regain(letter: number): void {
    this.#change(letter, 1);
  }

  #change(letter: number, by: number): void {
    if (this.#copies === undefined) return;
    const copies = (this.#copies[letter] ?? 0) + by;
    this.#copies[letter] = copies;
    this.letters = copies > 0 ? either(this.letters, only(letter)) : except(this.letters, only(letter));
    this.unknown -= by;
  }
}
