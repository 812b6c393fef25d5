import { calculateScore, SHORTEST_WORD, type Tiles } from "@gridplay/core";
import type { Trie } from "@gridplay/dictionary/base";
import { both, either, type LetterSet, only } from "./letters.ts";

/** All that follows the first letter of some words, or the start of that. */
export interface Tail {
  /** Its number, so that a typed array can hold it. The tail of no letters has 0. */
  readonly id: number;
  readonly text: string;
  readonly length: number;
  /** The letters that make a word when put before it. */
  readonly starters: LetterSet;
  /** The letters with which it can go on. */
  readonly followers: LetterSet;
  /** By letter: the points of the longest word that it starts, with all of the tail or the first part of it. */
  readonly points: readonly number[];
  /** By letter: the longer tail, null if no word has it, and undefined until it is worked out. */
  readonly longer: (Tail | null | undefined)[];
}

/**
 * Words, looked up by all that follows their first letter. A move scores by starting a word, so one walk along
 * the letters beside a square tells what every letter would score there: OAT is started by B, C, G and M.
 *
 * A tail is worked out when it is first met, so a list of any size is ready at once.
 */
export class Tails {
  readonly tiles: Tiles;
  readonly #lists: readonly Trie[];
  readonly #isLeftOut: (word: string) => boolean;
  readonly #byId: Tail[] = [];
  readonly #empty: Tail;

  /** Holds the words that are in every one of the lists, and are not left out. The lists have the tiles' alphabet. */
  constructor(lists: readonly Trie[], tiles: Tiles, isLeftOut: (word: string) => boolean) {
    this.tiles = tiles;
    this.#lists = lists;
    this.#isLeftOut = isLeftOut;
    this.#empty = this.#add("", Array(tiles.length).fill(0));
  }

  has(word: string): boolean {
    return this.#lists.every((list) => list.has(word)) && !this.#isLeftOut(word);
  }

  at(id: number): Tail {
    return this.#byId[id] ?? this.#empty;
  }

  /** The tail that is one letter longer, if some word has it. */
  next(tail: Tail, letter: number): Tail | null {
    if (tail.longer[letter] === null) return null;
    tail.longer[letter] ??= this.#add(tail.text + this.tiles[letter]?.letter, tail.points);
    return tail.longer[letter];
  }

  #add(text: string, earlierPoints: readonly number[]): Tail {
    const { tiles } = this;
    let [starters, followers, points] = [0, 0, earlierPoints];
    tiles.forEach(({ letter }, first) => {
      const word = letter + text;
      const next = this.#lists.map((list) => list.lettersAfter(word)).reduce(both);
      followers = either(followers, next);
      if (word.length < SHORTEST_WORD || !this.has(word)) return;
      starters += only(first);
      points = points.with(first, calculateScore(word, { tiles }));
    });
    const longer = tiles.map((_, letter) => (both(followers, only(letter)) === 0 ? null : undefined));
    const tail = { id: this.#byId.length, text, length: text.length, starters, followers, points, longer };
    this.#byId.push(tail);
    return tail;
  }
}
