// Makes the lists in words/ from SCOWL: pnpm make-words [FOLDER]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@gridplay/files/decode";
import type { BuiltInList } from "../src/node.ts";
import { RUDE_WORDS } from "../src/rude-words.ts";
import { foldWord, hasPlayableLength } from "../src/spelling.ts";

const DEBIAN_FOLDER = "/usr/share/dict/scowl";
const SPELLINGS = ["english", "american", "british"];
/** SCOWL sorts its words into sizes: the larger, the rarer. */
const SIZES = [10, 20, 35, 40, 50, 55, 60, 70, 80];
const LARGEST_SIZE: Record<BuiltInList, number> = { common: 20, everyday: 35, words: 80 };

function readScowlFile(path: string): string[] {
  const text = existsSync(path) ? decodeText(readFileSync(path)) : undefined;
  if (text === undefined) {
    console.error(`Cannot read ${path}. Install Debian's scowl, or name the folder of SCOWL's final lists.`);
    process.exit(1);
  }
  return text
    .split(/\r?\n/)
    .filter((word) => word === word.toLowerCase())
    .map((word) => foldWord(word).toLowerCase())
    .filter((word) => /^[a-z]+$/.test(word) && hasPlayableLength(word));
}

const folder = process.argv[2] ?? DEBIAN_FOLDER;
const bySize = SIZES.map((size) => ({
  size,
  words: SPELLINGS.flatMap((spelling) => readScowlFile(join(folder, `${spelling}-words.${size}`))),
}));

for (const [list, largest] of Object.entries(LARGEST_SIZE)) {
  const all = new Set(bySize.filter(({ size }) => size <= largest).flatMap(({ words }) => words));
  const kept = [...all].filter((word) => !RUDE_WORDS.slur.has(word.toUpperCase())).sort();
  writeFileSync(new URL(`../words/${list}.txt`, import.meta.url), `${kept.join("\n")}\n`);
  console.log(`${list}.txt: ${kept.length} words, ${all.size - kept.length} blocked`);
}
