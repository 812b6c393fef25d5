import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { readChunks } from "@gridplay/files/node";
import { builtInDictionary, type Dictionary } from "./dictionary.ts";
import { MAX_WORD_LIST_BYTES } from "./errors.ts";
import { createMeanings, type Meanings } from "./meanings.ts";
import { BUILT_IN_NAME } from "./spelling.ts";
import { Trie } from "./trie.ts";
import type { ReadOptions } from "./word-list.ts";

/** The lists that come with the game: every word, and two smaller vocabularies for weak opponents. */
export type BuiltInList = "words" | "common" | "everyday";

/** Reads a word list from a file or a pipe. Every failure is a `WordListError` that names the path. */
export async function loadDictionary(path: string, options: ReadOptions = {}): Promise<Dictionary> {
  const { streamDictionary } = await import("./read-bytes.ts");
  const dictionary = await streamDictionary(readChunks(path, MAX_WORD_LIST_BYTES), path, options);
  // The name goes into games that others see, so it leaves out the folder.
  return { ...dictionary, name: basename(path) };
}

/** Reads one of the lists that come with the game. */
export async function loadBuiltIn(list: BuiltInList = "words"): Promise<Dictionary> {
  const text = await readFile(new URL(`../words/${list}.txt`, import.meta.url), "utf8");
  const dictionary = builtInDictionary(Trie.fromWords(text.trimEnd().split(/\s+/)));
  return { ...dictionary, name: list === "words" ? BUILT_IN_NAME : `${BUILT_IN_NAME} ${list}` };
}

/** The meanings that come with the game, or a copy of their folder. Nothing is read until a word is looked up. */
export function openMeanings(
  folder: string = fileURLToPath(new URL("../meanings", import.meta.url)),
): Meanings {
  return createMeanings((shard) => readFile(join(folder, shard), "utf8"));
}
