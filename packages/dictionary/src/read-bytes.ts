// Only this file needs chardet. The others import it when a file is chosen, which keeps it out of start-up.
import { FileError, NOT_TEXT, overLimit } from "@gridplay/files";
import { decoderFor, forEachLine } from "@gridplay/files/decode";
import type { Dictionary } from "./dictionary.ts";
import { Entries } from "./entries.ts";
import { MAX_WORD_LIST_BYTES, refuseSavedGames, WordListError } from "./errors.ts";
import { dictionaryOf, entriesOf, type ReadOptions } from "./word-list.ts";

const GZIP_SAMPLE_BYTES = 4096;

/** Reads a word list from a file's bytes. Throws a `WordListError` if it cannot be played with. */
export function readDictionary(bytes: Uint8Array, name: string, options: ReadOptions = {}): Dictionary {
  if (bytes.length > MAX_WORD_LIST_BYTES) throw new WordListError(name, overLimit(MAX_WORD_LIST_BYTES));
  const decoder = decoderFor(bytes);
  if (decoder === undefined) throw new WordListError(name, NOT_TEXT);
  return dictionaryOf(entriesOf(decoder.decode(bytes) + decoder.decode(), name), options, decoder.codePage);
}

/** Passes chunks on, unless they are gzipped. Then their start shows what they are. */
async function* unlessGzipped(chunks: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && chunk[0] === 0x1f && chunk[1] === 0x8b) {
      const unpacked = new Blob([chunk.slice(0, GZIP_SAMPLE_BYTES)])
        .stream()
        .pipeThrough(new DecompressionStream("gzip"));
      const start = await unpacked
        .getReader()
        .read()
        .catch(() => undefined);
      refuseSavedGames(new TextDecoder().decode(start?.value), name);
      throw new WordListError(name, "is compressed. Unpack it first.");
    }
    isFirst = false;
    yield chunk;
  }
}

/** The same from a file's chunks, without ever holding the whole file. */
export async function streamDictionary(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
  options: ReadOptions,
): Promise<Dictionary> {
  const entries = new Entries(name);
  const codePage = await forEachLine(unlessGzipped(chunks, name), (line) => entries.add(line)).catch(
    (error: unknown) => {
      throw error instanceof FileError
        ? new WordListError(name, error.message, { cause: error.cause })
        : error;
    },
  );
  return dictionaryOf(entries.end(), options, codePage);
}
