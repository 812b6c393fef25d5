// Only this file needs chardet. The others import it when a file is chosen, which keeps it out of start-up.
import { FileError, NOT_TEXT, overLimit } from "@gridplay/files";
import { decodeText, forEachLine } from "@gridplay/files/decode";
import { createDictionary, type Dictionary, parseDictionary } from "./dictionary.ts";
import { MAX_WORD_LIST_BYTES, WordListError } from "./errors.ts";
import { type ReadOptions, WordListReader } from "./word-list.ts";

/** Reads a word list from a file's bytes. Throws a `WordListError` if it cannot be played with. */
export function readDictionary(bytes: Uint8Array, name: string, options: ReadOptions = {}): Dictionary {
  if (bytes.length > MAX_WORD_LIST_BYTES) throw new WordListError(name, overLimit(MAX_WORD_LIST_BYTES));
  const text = decodeText(bytes);
  if (text === undefined) throw new WordListError(name, NOT_TEXT);
  return parseDictionary(text, name, options);
}

/** The same from a file's chunks, without ever holding the whole file. */
export async function streamDictionary(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
  options: ReadOptions,
): Promise<Dictionary> {
  const reader = new WordListReader(name);
  await forEachLine(chunks, (line) => reader.add(line)).catch((error: unknown) => {
    throw error instanceof FileError ? new WordListError(name, error.message, { cause: error.cause }) : error;
  });
  return createDictionary(reader.finish(options), name);
}
