import { BOARD_SIZE, SHORTEST_WORD } from "@gridplay/core";

/** The name of the word list that comes with the game. */
export const BUILT_IN_NAME = "built-in";

/** The `id` of the built-in list, and of each that it has grown from. Saved games hold them. */
const BUILT_IN_IDS = ["8ea2b4dc", "dc283734"];

/** Whether a list's `id` is that of the built-in one, which the API also calls by its name. */
export function isBuiltIn(id: string): boolean {
  return id === BUILT_IN_NAME || BUILT_IN_IDS.includes(id);
}

export const PLAYABLE_LENGTH: string = `${SHORTEST_WORD} to ${BOARD_SIZE} letters`;

export function hasPlayableLength(word: string): boolean {
  return word.length >= SHORTEST_WORD && word.length <= BOARD_SIZE;
}
