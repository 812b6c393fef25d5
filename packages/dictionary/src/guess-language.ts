import { ENGLISH, LANGUAGES, type Language, OTHER_LANGUAGE } from "./languages.ts";
import LETTER_PAIRS from "./letter-pairs.json" with { type: "json" };

/** Each language's commonest pairs of letters, the commonest first. `_` stands for either end of a word. */
const PAIRS_BY_CODE: Readonly<Record<string, string>> = LETTER_PAIRS;

/** How many pairs are listed for a language. */
export const PAIRS_LISTED = 250;

const SAMPLE_WORDS = 2000;
/** What a word costs a language that does not write all its letters. A pair earns from 1 to 3.6. */
const STRAY_COST = 5;
/** A few words prove little, and most lists are English. */
const ENGLISH_HEAD_START = 12;
/** Real lists have some names and loans in other letters. */
const MOST_STRAY_SHARE = 0.02;
/** So many words show all of a language's common letters. */
const LONG_LIST = 200;

/** Some of the words, from the whole length of the list. */
export function sampleOf(words: readonly string[], size: number): string[] {
  const step = Math.ceil(words.length / size);
  return words.filter((_, index) => index % step === 0);
}

/** Lists in capitals often leave their accents out, so pairs are compared without them. */
function unaccented(word: string): string {
  return word.toUpperCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** How often each pair of letters occurs in some words. */
export function countPairs(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  const text = unaccented(`_${words.join("_")}_`);
  for (let at = 2; at <= text.length; at++) {
    const pair = text.slice(at - 2, at);
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  return counts;
}

/** How like a language some words are. */
interface Likeness {
  readonly language: Language;
  readonly pairs: readonly string[];
  /** How many of the words have a letter that it does not write. */
  readonly strays: number;
  readonly score: number;
}

function likenessTo(
  language: Language,
  words: readonly string[],
  counts: ReadonlyMap<string, number>,
): Likeness {
  const { code, letters, folded } = language;
  const pairs = PAIRS_BY_CODE[code]?.split(" ") ?? [];
  const otherLetter = new RegExp(`[^${letters.toLowerCase()}${folded}]`);
  const strays = words.filter((word) => otherLetter.test(word)).length;
  let score = (language === ENGLISH ? ENGLISH_HEAD_START : 0) - STRAY_COST * strays;
  pairs.forEach((pair, rank) => {
    score += (counts.get(pair) ?? 0) * (1 + Math.log((PAIRS_LISTED + 20) / (rank + 20)));
  });
  return { language, pairs, strays, score };
}

function fits({ language, pairs, strays }: Likeness, words: readonly string[]): boolean {
  const hasFewStrays = strays <= words.length * MOST_STRAY_SHARE;
  if (language === ENGLISH) {
    // English borrows café and piñata, but año and ano must not become one word.
    const staysApart = new Set(words.map(unaccented)).size === new Set(words).size;
    return hasFewStrays || (strays <= words.length / 2 && staysApart);
  }
  // Bulgarian has no letter that Russian lacks, but it lacks Ы.
  const used = new Set(unaccented(`_${words.join("")}`));
  const common = [...pairs.slice(0, PAIRS_LISTED / 2).join("")];
  return hasFewStrays && (words.length < LONG_LIST || common.every((letter) => used.has(letter)));
}

/**
 * The language whose common pairs of letters the words have most of. They fit none if they have letters that this one
 * does not write, or lack one that it writes often.
 */
export function guessLanguage(words: readonly string[]): Language {
  const some = sampleOf(words, SAMPLE_WORDS);
  // Names come from everywhere, so a long list is judged without them.
  const uncapitalised = some.filter((word) => word === word.toLowerCase());
  const sample = (uncapitalised.length < LONG_LIST ? some : uncapitalised).map((word) =>
    word.toLowerCase().replace(/\p{M}/gu, ""),
  );
  const counts = countPairs(sample);
  const best = LANGUAGES.filter((language) => language !== OTHER_LANGUAGE)
    .map((language) => likenessTo(language, sample, counts))
    .reduce((one, other) => (other.score > one.score ? other : one));
  return fits(best, sample) ? best.language : OTHER_LANGUAGE;
}
