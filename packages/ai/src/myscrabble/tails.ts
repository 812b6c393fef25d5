import { calculateScore, SHORTEST_WORD, type Tiles } from "@gridplay/core";
import { Trie } from "@gridplay/dictionary/base";
import { both, either, type LetterSet, membersOf, only } from "./letter-set.ts";
import { indexOf, setOf } from "./letters.ts";

/** A tail that no word has. */
export const DEAD = 0;
/** The tail of no letters. */
export const NO_LETTERS = 1;
/** A tail that some word has, but that has not been worked out. */
const UNMET = -1;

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
  // These four are by tail, and begin with `DEAD`.
  readonly #texts: string[] = [""];
  readonly #starters: LetterSet[] = [0];
  readonly #followers: LetterSet[] = [0];
  readonly #values: number[] = [0];
  /** By tail and letter: the longer tail. */
  #longer: Int32Array;

  /** Holds the words that are in every one of the lists, and are not left out. The lists have the tiles' alphabet. */
  constructor(lists: readonly Trie[], tiles: Tiles, isLeftOut: (word: string) => boolean = () => false) {
    this.tiles = tiles;
    this.#lists = lists;
    this.#isLeftOut = isLeftOut;
    this.#longer = new Int32Array(256 * tiles.length);
    this.#add("");
  }

  has(word: string): boolean {
    return this.#lists.every((list) => list.has(word)) && !this.#isLeftOut(word);
  }

  /** The tail that is one letter longer, or `DEAD`. */
  next(tail: number, letter: number): number {
    const longer = this.#longer[tail * this.tiles.length + letter] ?? DEAD;
    return longer === UNMET ? this.#extend(tail, letter) : longer;
  }

  /** The letters that make a word when put before the tail. */
  starters(tail: number): LetterSet {
    return this.#starters[tail] ?? 0;
  }

  /** The letters with which the tail can go on. */
  followers(tail: number): LetterSet {
    return this.#followers[tail] ?? 0;
  }

  /** What the tail's own letters score. */
  value(tail: number): number {
    return this.#values[tail] ?? 0;
  }

  #extend(tail: number, letter: number): number {
    const longer = this.#add(`${this.#texts[tail]}${this.tiles[letter]?.letter}`);
    this.#longer[tail * this.tiles.length + letter] = longer;
    return longer;
  }

  #add(text: string): number {
    const { tiles } = this;
    const letters = [...text].map((letter) => indexOf(letter, tiles));
    const everyLetter = setOf(undefined, tiles);
    let starters = 0;
    let followers = 0;
    tiles.forEach(({ letter }, first) => {
      let isWord = text.length + 1 >= SHORTEST_WORD;
      let next = everyLetter;
      for (const list of this.#lists) {
        const node = walk(list, first, letters);
        isWord &&= node >= 0 && list.isWord(node);
        next = node >= 0 ? both(next, list.letters(node)) : 0;
      }
      if (isWord && !this.#isLeftOut(letter + text)) starters += only(first);
      followers = either(followers, next);
    });
    const tail = this.#texts.push(text) - 1;
    this.#starters.push(starters);
    this.#followers.push(followers);
    this.#values.push(calculateScore(text, { tiles }));
    const row = tail * tiles.length;
    if (row === this.#longer.length) {
      const larger = new Int32Array(2 * row);
      larger.set(this.#longer);
      this.#longer = larger;
    }
    for (const letter of membersOf(followers)) this.#longer[row + letter] = UNMET;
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
