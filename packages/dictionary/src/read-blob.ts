import type { Dictionary } from "./dictionary.ts";
import { MAX_WORD_LIST_BYTES } from "./errors.ts";

/** Reads a word list that was chosen in a browser. Throws a `WordListError` if it cannot be played with. */
export async function readDictionaryFile(file: Blob, name: string): Promise<Dictionary> {
  const { readDictionary } = await import("./read-bytes.ts");
  return readDictionary(new Uint8Array(await file.slice(0, MAX_WORD_LIST_BYTES + 1).arrayBuffer()), name);
}
