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

export function hasPlayableLength(word: string): boolean {
  return word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD;
}
