// Makes the lists in words/ from SCOWL: pnpm make-words [FOLDER]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { A_TO_Z, spell } from "@gridplay/core";
import { decodeText } from "@gridplay/files/decode";
import type { BuiltInList } from "../src/node.ts";
import { RUDE_WORDS } from "../src/rude-words.ts";
import { hasPlayableLength } from "../src/spelling.ts";

const DEBIAN_FOLDER = "/usr/share/dict/scowl";
const SPELLINGS = ["english", "american", "british"];
/** Each word's other spellings, from the equally good to the rare. The British variant lists add nothing to these. */
const VARIANTS = ["variant_1", "variant_2", "variant_3"];
/** SCOWL sorts its words into sizes: the larger, the rarer. */
const SIZES = [10, 20, 35, 40, 50, 55, 60, 70, 80];
const LARGEST_SIZE: Record<BuiltInList, number> = { common: 20, everyday: 35, words: 80 };

/** Model-labelled: words that SCOWL files as abbreviations, though they are spoken as they are written. */
const CLIPPED_WORDS = `
  abamp admin biog cert commo comp consol cosec cotan crit diff guar incog intro ling lith litho mach marg maths
  morph para pend perp phon phot photog plat prelim prob prog pseud sculp soph stat tech therm tinct trans vert vocab`
  .trim()
  .split(/\s+/);

/** Model-labelled: variants that are slurs, and then those that are only mistakes. */
const UNWANTED_VARIANTS = `
  baboo baboos nellie nellies spick
  afterall casette casettes chamoix dellies drouthes epoxyed gullable hurrahes idealogy localled neglig negligs
  scampies tassells toging tyreo tyreos`
  .trim()
  .split(/\s+/);

function readScowlFile(path: string): string[] {
  const text = existsSync(path) ? decodeText(readFileSync(path)) : undefined;
  if (text === undefined) {
    console.error(`Cannot read ${path}. Install Debian's scowl, or name the folder of SCOWL's final lists.`);
    process.exit(1);
  }
  return text
    .split(/\r?\n/)
    .filter((word) => word === word.toLowerCase())
    .map((word) => spell(word, A_TO_Z).toLowerCase())
    .filter((word) => /^[a-z]+$/.test(word) && hasPlayableLength(word));
}

const folder = process.argv[2] ?? DEBIAN_FOLDER;

function scowlWords(spellings: readonly string[], largest: number): string[] {
  return SIZES.filter((size) => size <= largest)
    .flatMap((size) => spellings.flatMap((name) => readScowlFile(join(folder, `${name}-words.${size}`))))
    .filter((word) => !RUDE_WORDS.slur.has(word.toUpperCase()));
}

function write(file: string, words: readonly string[]): void {
  const sorted = [...new Set(words)].sort();
  const text = file.endsWith(".json") ? JSON.stringify(sorted, null, 2) : sorted.join("\n");
  writeFileSync(new URL(`../words/${file}`, import.meta.url), `${text}\n`);
  console.log(`${file}: ${sorted.length} words`);
}

const main = new Set(scowlWords(SPELLINGS, LARGEST_SIZE.words));
const added = [...scowlWords(VARIANTS, LARGEST_SIZE.words), ...CLIPPED_WORDS].filter(
  (word) => !main.has(word) && !UNWANTED_VARIANTS.includes(word),
);
write("common.txt", scowlWords(SPELLINGS, LARGEST_SIZE.common));
write("everyday.txt", scowlWords(SPELLINGS, LARGEST_SIZE.everyday));
write("words.txt", [...main, ...added]);
write("added.json", added);
