/** The words that count. */
export interface Lexicon {
  /** Whether this word, in capitals, is one. */
  has(word: string): boolean;
}

/** Which word list a game was begun with. */
export interface WordListMark {
  readonly id: string;
  readonly name: string;
}
