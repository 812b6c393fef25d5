// `gridplay/dictionary` where there is no file system. Every export is a promise to users.
import { builtInDictionary, type ReadOptions, readDictionaryFile } from "@gridplay/dictionary/base";
import { BUILT_IN, type Dictionary, dictionaryOf } from "./lists.ts";

export type { Dictionary, ReadOptions };

/** The built-in English words, or those of a `File` or `Blob`. It throws if the list cannot be used, and says why. */
export async function loadDictionary(source?: Blob, options: ReadOptions = {}): Promise<Dictionary> {
  if (source === undefined) return dictionaryOf(builtInDictionary(await BUILT_IN.words()));
  if (!(source instanceof Blob))
    throw new TypeError(
      "Give loadDictionary a File or a Blob, in Node also a path, or nothing for the built-in words.",
    );
  const name = source instanceof File ? source.name : "my words";
  return dictionaryOf(await readDictionaryFile(source, name, options));
}
