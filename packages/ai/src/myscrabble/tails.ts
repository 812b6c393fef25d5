import { calculateScore, SHORTEST_WORD } from "@gridplay/core";
import { Trie } from "@gridplay/dictionary/base";
import { ALPHABET, EVERY_LETTER, firstOf, LETTER_COUNT } from "./letters.ts";

/** A tail that no word has. */
export const DEAD = 0;

// A row of the table has a slot for each next letter, and then these.
const STARTERS = LETTER_COUNT;
const FOLLOWERS = LETTER_COUNT + 1;
const VALUE = LETTER_COUNT + 2;
const ROW = 32;

/** The tail of no letters. */
export const NO_LETTERS = ROW;

/**
 * Words, looked up by all that follows their first letter. A move scores by starting a word, so one walk along
 * the letters beside a square tells what every letter would score there: OAT is started by B, C, G and M.
 *
 * A tail is worked out when it is first met, so a list of any size is ready at once.
 */
export class Tails {
  readonly #lists: readonly Trie[];
  readonly #isLeftOut: (word: string) => boolean;
  readonly #texts: string[] = [""];
  #table = new Int32Array(1024 * ROW);

  /** Holds the words that are in every one of the lists, and are not left out. */
  constructor(lists: readonly Trie[], isLeftOut: (word: string) => boolean = () => false) {
    this.#lists = lists;
    this.#isLeftOut = isLeftOut;
    this.#add("");
  }

  has(word: string): boolean {
    return this.#lists.every((list) => list.has(word)) && !this.#isLeftOut(word);
  }

  /** The tail that is one letter longer, or `DEAD`. */
  next(tail: number, letter: number): number {
    if ((this.followers(tail) & (1 << letter)) === 0) return DEAD;
    return this.#table[tail + letter] || this.#extend(tail, letter);
  }

  /** The set of letters that make a word when put before the tail. */
  starters(tail: number): number {
    return this.#table[tail + STARTERS] ?? 0;
  }

  /** The set of letters with which the tail can go on. */
  followers(tail: number): number {
    return this.#table[tail + FOLLOWERS] ?? 0;
  }

  /** What the tail's own letters score. */
  value(tail: number): number {
    return this.#table[tail + VALUE] ?? 0;
  }

  #extend(tail: number, letter: number): number {
    const longer = this.#add(this.#texts[tail / ROW] + ALPHABET.charAt(letter));
    this.#table[tail + letter] = longer;
    return longer;
  }

  #add(text: string): number {
    const tail = ROW * (this.#texts.push(text) - 1);
    if (tail === this.#table.length) {
      const larger = new Int32Array(2 * tail);
      larger.set(this.#table);
      this.#table = larger;
    }
    const letters = [...text].map((letter) => ALPHABET.indexOf(letter));
    let starters = 0;
    let followers = 0;
    for (let left = EVERY_LETTER; left !== 0; left &= left - 1) {
      const first = firstOf(left);
      let isWord = text.length + 1 >= SHORTEST_WORD;
      let next = EVERY_LETTER;
      for (const list of this.#lists) {
        const node = walk(list, first, letters);
        isWord &&= node >= 0 && list.isWord(node);
        next &= node >= 0 ? list.letters(node) : 0;
      }
      if (isWord && !this.#isLeftOut(ALPHABET.charAt(first) + text)) starters |= 1 << first;
      followers |= next;
    }
    this.#table[tail + STARTERS] = starters;
    this.#table[tail + FOLLOWERS] = followers;
    this.#table[tail + VALUE] = calculateScore(text);
    return tail;
  }
}

function walk(list: Trie, first: number, letters: readonly number[]): number {
  let node = list.child(Trie.ROOT, first);
  for (const letter of letters) {
    if (node < 0) break;
    node = list.child(node, letter);
  }
  return node;
}
