import { calculateScore } from "@gridplay/core";

/** The search counts letters from 0 for A to 25 for Z, and keeps a set of them as the bits of a number. */
export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const LETTER_COUNT = ALPHABET.length;
export const EVERY_LETTER = (1 << LETTER_COUNT) - 1;

export const LETTER_VALUES = Int32Array.from(ALPHABET, (letter) => calculateScore(letter));

/** The first letter of a set. `set &= set - 1` then takes it out. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** How many there are of each letter. */
export function countLetters(letters: Iterable<string>): Int32Array {
  const counts = new Int32Array(LETTER_COUNT);
  for (const letter of letters) {
    const index = ALPHABET.indexOf(letter);
    counts[index] = (counts[index] ?? 0) + 1;
  }
  return counts;
}

/** The letters of a rack as a set. Without a rack, every letter can be played. */
export function setOf(rack: string | undefined): number {
  if (rack === undefined) return EVERY_LETTER;
  return [...rack].reduce((set, letter) => set | (1 << ALPHABET.indexOf(letter)), 0);
}

/** The letters of a set, in order. */
export function membersOf(set: number): number[] {
  const letters: number[] = [];
  for (let left = set; left !== 0; left &= left - 1) letters.push(firstOf(left));
  return letters;
}

/** A player's letters during a search. Without a rack it holds every letter, and never runs out. */
export class Rack {
  /** The set of letters that it is known to hold. */
  letters: number;
  /** How many tiles it has drawn since the search began. Nobody knows what they are. */
  unknown = 0;
  readonly #copies: Int32Array | undefined;

  constructor(rack: string | undefined) {
    this.letters = setOf(rack);
    this.#copies = rack === undefined ? undefined : countLetters(rack);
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
    this.letters = copies > 0 ? this.letters | (1 << letter) : this.letters & ~(1 << letter);
    this.unknown -= by;
  }
}
