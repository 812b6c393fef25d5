import { readFileSync } from "node:fs";
import { PARTS_OF_SPEECH } from "../../src/meanings.ts";
import { chooseEntries, withS } from "./choose.ts";
import type { Entry, WordNet } from "./wordnet.ts";

const keyOf = ({ lemma, partOfSpeech }: Pick<Entry, "lemma" | "partOfSpeech">): string =>
  `${lemma} ${partOfSpeech}`;

/** The lines of glosses.txt, whose own heading gives their format. */
function readGlosses(): { words: string[]; entry: Entry }[] {
  const lines = readFileSync(new URL("glosses.txt", import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => /^[^#]/.test(line))
    .map((line) => {
      const [, listed = "", part = "", gloss = ""] = /^([a-z ]+) \(([a-z]+)\) ?(.*)$/.exec(line) ?? [];
      const partOfSpeech = PARTS_OF_SPEECH.find((known) => known === part);
      if (partOfSpeech === undefined) throw new Error(`Cannot read this line of glosses.txt: ${line}`);
      const [lemma = "", ...forms] = listed.split(" ");
      return { words: forms.length > 0 ? forms : [lemma], entry: { lemma, partOfSpeech, gloss, count: 0 } };
    });
}

/** The entry for each word, from WordNet with glosses.txt laid over it. */
export function chooseWithGlosses(wordNet: WordNet): Map<string, Entry> {
  const entries = new Map(wordNet.entries.map((entry) => [keyOf(entry), entry]));
  const forced = new Map<string, string>();
  for (const { words, entry } of readGlosses()) {
    const key = keyOf(entry);
    const gloss = entry.gloss || entries.get(key)?.gloss;
    if (gloss === undefined) throw new Error(`WordNet lacks "${key}", so glosses.txt must give its meaning.`);
    // A lemma's first line names its usual part of speech, which its forms should then prefer too.
    const isUsual = words.includes(entry.lemma) && !forced.has(entry.lemma);
    const rivals = PARTS_OF_SPEECH.filter((part) => isUsual || part === entry.partOfSpeech);
    const counts = rivals.map((partOfSpeech) => entries.get(keyOf({ ...entry, partOfSpeech }))?.count ?? 0);
    entries.set(key, { ...entry, gloss, count: Math.max(...counts) + Number(isUsual) });
    for (const word of words) if (!forced.has(word)) forced.set(word, key);
  }
  const chosen = chooseEntries({ ...wordNet, entries: [...entries.values()] });
  for (const [word, key] of forced) {
    const entry = entries.get(key);
    if (entry === undefined) continue;
    chosen.set(word, entry);
    const takesS = word === entry.lemma && ["noun", "verb"].includes(entry.partOfSpeech);
    for (const form of takesS ? withS(word) : [])
      if (chosen.get(form)?.lemma === word && !forced.has(form)) chosen.set(form, entry);
  }
  return chosen;
}
