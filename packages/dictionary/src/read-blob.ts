import { CHUNK_BYTES, FileError, overLimit } from "@gridplay/files";
import type { Dictionary } from "./dictionary.ts";
import { MAX_WORD_LIST_BYTES } from "./errors.ts";
import type { ReadOptions } from "./word-list.ts";

async function* chunksOf(file: Blob): AsyncGenerator<Uint8Array> {
  if (file.size > MAX_WORD_LIST_BYTES) throw new FileError(overLimit(MAX_WORD_LIST_BYTES));
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
  }
}

/** Reads a word list that was chosen in a browser. Throws a `WordListError` if it cannot be played with. */
export async function readDictionaryFile(
  file: Blob,
  name: string,
  options: ReadOptions = {},
): Promise<Dictionary> {
  const { streamDictionary } = await import("./read-bytes.ts");
  return streamDictionary(chunksOf(file), name, options);
}
