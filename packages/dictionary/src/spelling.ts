/** No shorter word scores. */
export const SHORTEST_WORD = 4;
/** No longer word fits the board. */
export const LONGEST_WORD = 8;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_SPELLINGS: Readonly<Record<string, string>> = {
  æ: "ae",
  Æ: "AE",
  œ: "oe",
  Œ: "OE",
  ø: "o",
  Ø: "O",
  ł: "l",
  Ł: "L",
  ß: "ss",
};

/** Spells a word without its accents and ligatures: café becomes cafe. */
export function foldAccents(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_SPELLINGS[letter] ?? letter);
}

export function hasPlayableLength(word: string): boolean {
  return word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD;
}
