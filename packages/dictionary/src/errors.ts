import { printable } from "@gridplay/core";
import { PLAYABLE_LENGTH } from "./spelling.ts";

export const ADVICE: string = `Give a plain text file with one word of ${PLAYABLE_LENGTH} on each line.`;

/** The largest word list that is read: 200 MB. */
export const MAX_WORD_LIST_BYTES: number = 200 * 2 ** 20;

/** A word list that cannot be used. The message names the file and the cause, and says what to do. */
export class WordListError extends Error {
  override readonly name = "WordListError";

  constructor(listName: string, problem: string, options?: ErrorOptions) {
    super(`The word list "${printable(listName)}" ${problem}`, options);
  }
}

/** Refuses a backup or an exported game by a piece of its text, since it would pass for a few words. */
export function refuseSavedGames(text: string, listName: string): void {
  const kind = /"kind"\s*:\s*"gridplay-(backup|game)"/.exec(text)?.[1];
  if (kind === undefined) return;
  const what = kind === "game" ? "an exported game" : "a Gridplay backup";
  throw new WordListError(listName, `is ${what}, not a list of words. ${ADVICE}`);
}
