// Reads WordNet's database files, whose format is in its manual page wndb(5WN).
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { PartOfSpeech } from "../../src/meanings.ts";
import { RUDE_WORDS } from "../../src/rude-words.ts";
import { shorten } from "./shorten.ts";

/** A word as one part of speech. */
export interface Entry {
  readonly lemma: string;
  readonly partOfSpeech: PartOfSpeech;
  /** The shortened gloss of its usual sense, among those that are fit to show. */
  readonly gloss: string;
  /** How often its senses occur in WordNet's tagged texts. */
  readonly count: number;
}

/** The entries by their lemma, and each irregular form with its lemma. */
export interface WordNet {
  readonly entries: readonly Entry[];
  readonly irregulars: readonly { form: string; lemma: string; partOfSpeech: PartOfSpeech }[];
}

interface Synset {
  readonly words: readonly string[];
  /** The number of the lexicographers' file, which tells the kind of thing. */
  readonly file: string;
  /** `word` counts from 1, and is 0 for a pointer that holds for all of them. */
  readonly pointers: readonly { symbol: string; target: string; word: number }[];
  readonly gloss: string;
}

/** `types` are the digits that stand for the part of speech in a sense key. */
const FILES = [
  { suffix: "noun", partOfSpeech: "noun", types: "1" },
  { suffix: "verb", partOfSpeech: "verb", types: "2" },
  { suffix: "adj", partOfSpeech: "adjective", types: "35" },
  { suffix: "adv", partOfSpeech: "adverb", types: "4" },
] as const;
const ANIMAL_FILE = "05";
const PERSON_FILE = "18";
/** The usage domains of ethnic slurs, disparagement, obscenity, trade names and trademarks. */
const UNFIT_DOMAINS = new Set(["06718862", "06717170", "07124340", "06845599", "06851742"]);
const UNFIT_GLOSS =
  /\b(offensive|derogatory|disparaging|pejorative|insulting|obscene|vulgar|contemptuous) (\w+ )?(terms?|names?|words?|slang|reference)\b|\bslur\)|\(\w* ?(offensive|derogatory|pejorative)\)|term of (abuse|disparagement)|terms? for a (\w+ )?(woman|homosexual)/i;

function linesOf(folder: string, name: string): string[] {
  const lines = readFileSync(join(folder, name), "latin1").split("\n");
  // The licence at the top of a file is indented.
  return lines.filter((line) => /^\S/.test(line)).map((line) => line.trim());
}

function parseSynset(line: string): [offset: string, synset: Synset] {
  const [head = "", gloss = ""] = line.split(" | ");
  const [offset = "", file = "", , wordCount = "", ...rest] = head.split(" ");
  const words = Array.from({ length: Number.parseInt(wordCount, 16) }, () =>
    (rest.splice(0, 2)[0] ?? "").replace(/\(\w+\)$/, ""),
  );
  const pointers = Array.from({ length: Number(rest.shift()) }, () => {
    const [symbol = "", target = "", , ends = ""] = rest.splice(0, 4);
    return { symbol, target, word: Number.parseInt(ends.slice(0, 2), 16) };
  });
  return [offset, { words, file, pointers, gloss: gloss.replace(/[;:,] *".*| "[^)]*$/, "") }];
}

/** Whether a sense is neither a name nor a slur. */
function isFit(lemma: string, { words, file, pointers, gloss }: Synset): boolean {
  // A lemma is in small letters, so it is not found where the synset spells it with a capital.
  const position = words.indexOf(lemma) + 1;
  const isMarked = pointers.some(
    ({ symbol, target, word }) =>
      symbol === "@i" || (symbol === ";u" && UNFIT_DOMAINS.has(target) && (word === 0 || word === position)),
  );
  const company = [...gloss.split(/\W+/), ...(file === PERSON_FILE ? words : [])];
  const hasSlur = company.some((word) => RUDE_WORDS.slur.has(word.toUpperCase()) && word !== "Jews");
  return position > 0 && !isMarked && !hasSlur && !UNFIT_GLOSS.test(gloss);
}

/** Few senses are tagged, and an animal's own name is seldom first meant as its meat or as a kind of person. */
function bonusOf(lemma: string, { words, file }: Synset): number {
  return file === ANIMAL_FILE && words[0] === lemma ? 1.5 : 0;
}

export function readWordNet(folder: string): WordNet {
  const counts = new Map(
    linesOf(folder, "cntlist.rev").map((line) => {
      const [key = "", sense, count] = line.split(" ");
      return [`${key.split(":")[0]} ${sense}`, Number(count)];
    }),
  );
  const entries = FILES.flatMap(({ suffix, partOfSpeech, types }) => {
    const synsets = new Map(linesOf(folder, `data.${suffix}`).map(parseSynset));
    return linesOf(folder, `index.${suffix}`).flatMap((line): Entry[] => {
      const [lemma = "", , senseCount, ...rest] = line.split(" ");
      const senses = rest.slice(-Number(senseCount)).flatMap((offset, index) => {
        const synset = synsets.get(offset);
        if (synset === undefined || !isFit(lemma, synset)) return [];
        const tagged = [...types].map((type) => counts.get(`${lemma}%${type} ${index + 1}`) ?? 0);
        const count = Math.max(...tagged);
        return [{ gloss: synset.gloss, count, rank: count + bonusOf(lemma, synset) }];
      });
      const count = senses.reduce((sum, sense) => sum + sense.count, 0);
      const [usual] = senses.toSorted((one, other) => other.rank - one.rank);
      return usual ? [{ lemma, partOfSpeech, gloss: shorten(usual.gloss), count }] : [];
    });
  });
  const irregulars = FILES.flatMap(({ suffix, partOfSpeech }) =>
    linesOf(folder, `${suffix}.exc`).flatMap((line) => {
      const [form = "", ...lemmas] = line.split(" ");
      return lemmas.map((lemma) => ({ form, lemma, partOfSpeech }));
    }),
  );
  return { entries, irregulars };
}
