const MAX_MEGABYTES = 50;

/** The largest word list that is read: 50 MB. */
export const MAX_WORD_LIST_BYTES: number = MAX_MEGABYTES * 1024 * 1024;

/** A word list that cannot be used. The message names the file and the cause, and says what to do. */
export class WordListError extends Error {
  override readonly name = "WordListError";

  constructor(listName: string, problem: string, options?: ErrorOptions) {
    super(`The word list ${quote(listName)} ${problem}`, options);
  }
}

export function tooLarge(listName: string): WordListError {
  return new WordListError(listName, `is over the limit of ${MAX_MEGABYTES} MB. Choose a smaller list.`);
}

/** A file's name may hold control characters, which a terminal would obey. */
export function quote(listName: string): string {
  return `"${listName.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?")}"`;
}
