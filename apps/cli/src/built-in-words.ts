import { readFile } from "node:fs/promises";
import { deserialize } from "node:v8";
import { Trie } from "@gridplay/dictionary/base";
import type { BuiltInList } from "@gridplay/dictionary/node";

/** One of the lists that come with the game. The build has made its trie, which a first screen would wait for. */
export async function loadBuiltInTrie(list: BuiltInList): Promise<Trie> {
  return Trie.fromData(deserialize(await readFile(new URL(`../words/${list}.trie`, import.meta.url))));
}
