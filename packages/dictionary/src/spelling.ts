/** The name of the word list that comes with the game. */
export const BUILT_IN_NAME = "built-in";

/** The `id` of the built-in list, and of each that it has grown from. Saved games hold them. */
const BUILT_IN_IDS = ["8ea2b4dc", "dc283734"];

/** Whether a list's `id` is that of the built-in one, which the API also calls by its name. */
export function isBuiltIn(id: string): boolean {
  return id === BUILT_IN_NAME || BUILT_IN_IDS.includes(id);
}

/** No shorter word scores. */
export const SHORTEST_WORD = 4;
/** No longer word fits the board. */
export const LONGEST_WORD = 8;
export const PLAYABLE_LENGTH: string = `${SHORTEST_WORD} to ${LONGEST_WORD} letters`;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_SPELLINGS: Readonly<Record<string, string>> = {
  æ: "ae",
  ð: "d",
  đ: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  þ: "th",
};

/** A word as lists hold it: in capitals, without accents or ligatures. École becomes ECOLE. */
export function foldWord(word: string): string {
  if (!/\P{ASCII}/u.test(word)) return word.toUpperCase();
  const unaccented = word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return unaccented.replace(/\P{ASCII}/gu, (letter) => PLAIN_SPELLINGS[letter] ?? letter).toUpperCase();
}

export function hasPlayableLength(word: string): boolean {
  return word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD;
}
