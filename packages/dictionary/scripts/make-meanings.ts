// Makes the files in meanings/ from WordNet 3.0 and glosses.txt: pnpm make-meanings [FOLDER]
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shardOf } from "../src/meanings.ts";
import { loadBuiltIn } from "../src/node.ts";
import { RUDE_WORDS } from "../src/rude-words.ts";
import { chooseWithGlosses } from "./meanings/glosses.ts";
import { readWordNet } from "./meanings/wordnet.ts";

const DEBIAN_FOLDER = "/usr/share/wordnet";

const folder = process.argv[2] ?? DEBIAN_FOLDER;
if (!existsSync(join(folder, "data.noun"))) {
  console.error(
    `There is no WordNet in ${folder}. Install Debian's wordnet-base, or name WordNet's dict folder.`,
  );
  process.exit(1);
}
const chosen = chooseWithGlosses(readWordNet(folder));

/** WordNet gives many an insult or swear word a neutral meaning, as if it were fit to use. */
function withWarning(word: string, gloss: string): string {
  if (/offensive|vulgar|swear/.test(gloss)) return gloss;
  if (RUDE_WORDS.insult.has(word)) return `(offensive) ${gloss}`;
  return RUDE_WORDS.swearing.has(word) ? `(vulgar) ${gloss}` : gloss;
}

/** For each shard, the words that share each sense. A form far from its base repeats the sense, to spare a second read. */
const shards = new Map<string, Map<string, string[]>>();
for (const word of (await loadBuiltIn()).trie.words()) {
  const entry = chosen.get(word.toLowerCase());
  if (entry === undefined) continue;
  const sense = [entry.lemma.toUpperCase(), entry.partOfSpeech, withWarning(word, entry.gloss)].join("\t");
  const senses = shards.get(shardOf(word)) ?? new Map<string, string[]>();
  shards.set(shardOf(word), senses.set(sense, [...(senses.get(sense) ?? []), word]));
}
for (const [name, senses] of shards) {
  const lines = [...senses].map(([sense, words]) => `${sense}\t${words.join(" ")}\n`);
  writeFileSync(new URL(`../meanings/${name}`, import.meta.url), lines.join(""));
}

for (const list of ["common", "everyday", "words"] as const) {
  const words = [...(await loadBuiltIn(list)).trie.words()];
  const covered = words.filter((word) => chosen.has(word.toLowerCase())).length;
  console.log(`${list}.txt: ${covered} of ${words.length} words have a meaning`);
}
