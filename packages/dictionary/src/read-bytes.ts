// Only this file needs chardet. The others import it when a file is chosen, which keeps it out of start-up.
import { FileError, NOT_TEXT, overLimit } from "@gridplay/files";
import { decoderFor, forEachLine } from "@gridplay/files/decode";
import type { Dictionary } from "./dictionary.ts";
import { Entries } from "./entries.ts";
import { MAX_WORD_LIST_BYTES, WordListError } from "./errors.ts";
import { dictionaryOf, entriesOf, type ReadOptions } from "./word-list.ts";

/** Reads a word list from a file's bytes. Throws a `WordListError` if it cannot be played with. */
export function readDictionary(bytes: Uint8Array, name: string, options: ReadOptions = {}): Dictionary {
  if (bytes.length > MAX_WORD_LIST_BYTES) throw new WordListError(name, overLimit(MAX_WORD_LIST_BYTES));
  const decoder = decoderFor(bytes);
  if (decoder === undefined) throw new WordListError(name, NOT_TEXT);
  return dictionaryOf(entriesOf(decoder.decode(bytes) + decoder.decode(), name), options, decoder.codePage);
}

/** The same from a file's chunks, without ever holding the whole file. */
export async function streamDictionary(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
  options: ReadOptions,
): Promise<Dictionary> {
  const entries = new Entries(name);
  const codePage = await forEachLine(chunks, (line) => entries.add(line)).catch((error: unknown) => {
    throw error instanceof FileError ? new WordListError(name, error.message, { cause: error.cause }) : error;
  });
  return dictionaryOf(entries.end(), options, codePage);
}
