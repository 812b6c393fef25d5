// Only this file needs chardet. The others import it when a file is chosen, which keeps it out of start-up.
import { overLimit } from "@gridplay/files";
import { decodeText } from "@gridplay/files/decode";
import { type Dictionary, parseDictionary } from "./dictionary.ts";
import { MAX_WORD_LIST_BYTES, WordListError } from "./errors.ts";

/** Reads a word list from a file's bytes. Throws a `WordListError` if it cannot be played with. */
export function readDictionary(bytes: Uint8Array, name: string): Dictionary {
  if (bytes.length > MAX_WORD_LIST_BYTES) throw new WordListError(name, overLimit(MAX_WORD_LIST_BYTES));
  const text = decodeText(bytes);
  if (text === undefined) throw new WordListError(name, "is not text. Save it as plain text, in UTF-8.");
  return parseDictionary(text, name);
}
