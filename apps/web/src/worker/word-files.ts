/* The reading of word lists, which is loaded with the first of them. */

import {
  BUILT_IN_NAME,
  type Dictionary,
  describeDictionary,
  parseDictionary,
  readDictionaryFile,
} from "@gridplay/dictionary/base";

/** A list of the player's own, as it was read. */
export interface OwnList {
  readonly file: File;
  readonly keepCapitals: boolean;
  readonly dictionary: Dictionary;
  readonly description: string;
}

/** Reads a word list that the player has chosen. */
export async function readOwn(file: File, keepCapitals: boolean): Promise<OwnList> {
  const dictionary = await readDictionaryFile(file, file.name, { keepCapitals });
  return { file, keepCapitals, dictionary, description: describeDictionary(dictionary) };
}

/** Fetches one of the built-in lists. */
export async function download(url: string): Promise<Dictionary> {
  const text = await fetch(url)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (text === undefined)
    throw new Error("The word list could not be loaded. Check your connection, and try again.");
  return parseDictionary(text, BUILT_IN_NAME);
}
