// What the build puts beside the bundle.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Trie } from "@gridplay/dictionary/base";
import { type BuiltInList, openMeanings } from "@gridplay/dictionary/node";
import type { Meanings } from "@gridplay/protocol";

/** One of the lists that come with the game. The build has made its trie, which a first screen would wait for. */
export async function loadBuiltInTrie(list: BuiltInList): Promise<Trie> {
  // Node is slow to load this, and most first screens need no words.
  const { deserialize } = await import("node:v8");
  return Trie.fromData(deserialize(await readFile(new URL(`../words/${list}.trie`, import.meta.url))));
}

/** The built page. */
export function pageFolder(): string {
  return fileURLToPath(new URL("../page", import.meta.url));
}

/** The meanings are shipped once, among the page's files. */
export function shippedMeanings(): Meanings {
  return openMeanings(join(pageFolder(), "meanings"));
}
