// `gridplay/dictionary` in Node, where a list can also be given by its path. Every export is a promise to users.
import { loadDictionary as loadFromPath } from "@gridplay/dictionary/node";
import { type Dictionary, loadDictionary as loadAnywhere, type ReadOptions } from "./dictionary-browser.ts";
import { dictionaryOf } from "./lists.ts";

export type { Dictionary, ReadOptions };

/**
 * The built-in English words, or those of a `File` or `Blob`, or in Node of the file at a path. It throws if the list
 * cannot be used, and says why.
 */
export async function loadDictionary(source?: string | Blob, options: ReadOptions = {}): Promise<Dictionary> {
  if (typeof source === "string") return dictionaryOf(await loadFromPath(source, options));
  return loadAnywhere(source, options);
}
