import type { Trie } from "@gridplay/dictionary/base";

/** Longer words leave too little of the board to the others. */
export const LONGEST_WORD = 6;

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
