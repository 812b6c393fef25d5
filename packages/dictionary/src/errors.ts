/** The largest word list that is read: 50 MB. */
export const MAX_WORD_LIST_BYTES: number = 50 * 2 ** 20;

/** A word list that cannot be used. The message names the file and the cause, and says what to do. */
export class WordListError extends Error {
  override readonly name = "WordListError";

  constructor(listName: string, problem: string, options?: ErrorOptions) {
    super(`The word list ${quote(listName)} ${problem}`, options);
  }
}

/** A file's name may hold control characters, which a terminal would obey. */
export function quote(listName: string): string {
  return `"${listName.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?")}"`;
}
