// Counts a language's commonest pairs of letters in word lists: pnpm make-letter-pairs CODE FILE...
import { writeFileSync } from "node:fs";
import { countPairs, PAIRS_LISTED, sampleOf } from "../src/guess-language.ts";
import LETTER_PAIRS from "../src/letter-pairs.json" with { type: "json" };
import { loadDictionary } from "../src/node.ts";

/** So that a long list does not outweigh the others. */
const WORDS_OF_A_LIST = 30_000;

const [language, ...paths] = process.argv.slice(2);
if (language === undefined || paths.length === 0) {
  console.error("Give a language's code, and word lists in that language.");
  process.exit(1);
}
const lists = await Promise.all(paths.map((path) => loadDictionary(path, { language })));
const pairs = [...countPairs(lists.flatMap((list) => sampleOf([...list.words()], WORDS_OF_A_LIST)))]
  .sort(([, one], [, other]) => other - one)
  .slice(0, PAIRS_LISTED)
  .map(([pair]) => pair);
writeFileSync(
  new URL("../src/letter-pairs.json", import.meta.url),
  `${JSON.stringify({ ...LETTER_PAIRS, [language]: pairs.join(" ") }, null, 2)}\n`,
);
