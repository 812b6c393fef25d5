import type { Tiles } from "@gridplay/core";
import { either, except, type LetterSet, only } from "./letter-set.ts";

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
