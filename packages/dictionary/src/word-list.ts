// From the words of a list as they are written to a dictionary. The README states the rules.
import {
  A_TO_Z,
  counted,
  ENGLISH_TILES,
  inCapitals,
  listOf,
  MOST_LETTERS,
  quote,
  SHORTEST_WORD,
  spell,
} from "@gridplay/core";
import { LINE_BREAK } from "@gridplay/files";
import { describeSkipped } from "./describe.ts";
import { type Dictionary, playableList, skip } from "./dictionary.ts";
import { Entries } from "./entries.ts";
import { ADVICE, WordListError } from "./errors.ts";
import { guessLanguage } from "./guess-language.ts";
import { ENGLISH, findLanguage, LANGUAGES, type Language, OTHER_LANGUAGE } from "./languages.ts";
import { type Entry, hasSeparator, letterCaseOf, meaningOf } from "./line.ts";
import { hasPlayableLength } from "./spelling.ts";
import { alphabetUsedBy, tilesFor } from "./tiles.ts";
import { Trie } from "./trie.ts";

/** How to read a word list. */
export interface ReadOptions {
  /** Takes `Boston` and `NATO` as words. */
  readonly keepCapitals?: boolean | undefined;
  /** The code or the English name of the list's language, in place of the guess. */
  readonly language?: string | undefined;
}

/** The words that can score, by their tiles, each with the first thing that followed it. */
type Spelled = Map<string, Entry>;

/** Hunspell's boat/SM, but not a unit such as kbit/s. */
const AFFIX_FLAGS = /^\/\S*[^\s\p{Ll}]/u;

function languageOf(name: string, words: readonly string[], chosen: string | undefined): Language {
  if (chosen === undefined) return guessLanguage(words);
  const language = findLanguage(chosen);
  if (language !== undefined) return language;
  const codes = LANGUAGES.map(({ code }) => code);
  throw new WordListError(
    name,
    `cannot be read as ${quote(chosen)}. Give the language as ${listOf(codes, "or")}.`,
  );
}

/** The test for the names and abbreviations among a list's words. */
function namesIn({ words }: Entries, language: Language): (word: string) => boolean {
  const [cases, casesAlone] = [new Set<string>(), new Set<string>()];
  for (const [word, rest] of words) {
    if (word.length < SHORTEST_WORD) continue;
    const letterCase = letterCaseOf(word);
    cases.add(letterCase);
    // A word with more on its line may be the start of some prose.
    if (!/\p{L}/u.test(rest)) casesAlone.add(letterCase);
  }
  if (language.hasCapitalNouns)
    return (word) => cases.has("mixed") && cases.has("lower") && /.\p{Lu}/u.test(word);
  // A list with both boat and Boston spells words as they are printed, so NATO is an abbreviation there.
  if (casesAlone.has("lower") && casesAlone.has("mixed")) return (word) => letterCaseOf(word) !== "lower";
  return (word) => cases.size > 1 && letterCaseOf(word) === "mixed";
}

function alphabetFor(name: string, words: readonly string[], { letters }: Language): string {
  const alphabet = letters || alphabetUsedBy(words.filter(hasPlayableLength));
  // Tournament lists have their accents folded already. Such a list has one `id`, whatever its language.
  if (/[A-Z]/.test(alphabet) && !words.some(isAccented)) return A_TO_Z;
  if (alphabet.length <= MOST_LETTERS) return alphabet;
  throw new WordListError(
    name,
    `fits no language, and has ${counted(alphabet.length, "different letter")} where a game can have ${MOST_LETTERS}. Choose its language, or a list with fewer letters.`,
  );
}

function isAccented(text: string): boolean {
  return /\P{ASCII}/u.test(text);
}

/** The words that cannot score are counted as skipped. */
function spellWords(
  { words, skipped }: Entries,
  language: Language,
  alphabet: string,
  isName: (word: string) => boolean,
): Spelled {
  const onlyTiles = new RegExp(`^[${alphabet}]+$`);
  const spelled: Spelled = new Map();
  for (const [written, rest] of words) {
    const word = spell(written, alphabet);
    // In a language that is not known, a mark that would be dropped may be all that tells two words apart.
    const losesMark = language === OTHER_LANGUAGE && /\p{M}/u.test(written);
    if (!hasPlayableLength(word)) skip(skipped, "length", written);
    else if (isName(written)) skip(skipped, "name", written);
    else if (losesMark || !onlyTiles.test(word)) skip(skipped, "characters", written);
    else {
      const earlier = spelled.get(word);
      if (earlier) skip(skipped, "repeat", written);
      if (!earlier?.rest) spelled.set(word, { word: written, rest });
    }
  }
  return spelled;
}

function meaningsOf(spelled: Spelled, alphabet: string): Map<string, string> {
  const meanings = new Map<string, string>();
  for (const [word, { word: written, rest }] of spelled) {
    const meaning = meaningOf(rest);
    // A learner must see the accents that the tiles leave out.
    if (meaning)
      meanings.set(word, inCapitals(written, alphabet) === word ? meaning : `(${written}) ${meaning}`);
  }
  // Where most words stand alone, "pomme de terre" does not define pomme.
  if (meanings.size < spelled.size / 2)
    for (const [word, { rest }] of spelled) if (!hasSeparator(rest)) meanings.delete(word);
  return meanings;
}

/** Sentences on what followed a word and was not understood, and on a guessed encoding. */
function warningsOf(spelled: Spelled, meanings: Map<string, string>, codePage: string | undefined): string[] {
  const unread: Entry[] = [];
  for (const [word, entry] of spelled) if (entry.rest && !meanings.has(word)) unread.push(entry);
  const cut = unread.find(({ rest }) => meaningOf(rest));
  const stem = unread.find(({ rest }) => AFFIX_FLAGS.test(rest));
  const such = ({ word, rest }: Entry): string => `such as ${quote(word + rest)}`;
  const warnings = [];
  if (cut) warnings.push(`Only the first word was read on lines ${such(cut)}.`);
  if (stem)
    warnings.push(`Lines ${such(stem)} give only Hunspell's stems. Expand the list first, as with unmunch.`);
  const accented = codePage && [...spelled.values()].find(({ word }) => isAccented(word));
  if (accented)
    warnings.push(
      `It was read as ${codePage}, with words ${such(accented)}. If that is wrong, save it as UTF-8.`,
    );
  return warnings;
}

/** `codePage` is the encoding that the lines were read in, if that is only a guess. */
export function dictionaryOf(entries: Entries, options: ReadOptions, codePage?: string): Dictionary {
  const { name, title, skipped } = entries;
  const written = [...entries.words.keys()];
  const language = languageOf(name, written, options.language);
  const isName = options.keepCapitals ? () => false : namesIn(entries, language);
  const withoutNames = written.filter((word) => !isName(word));
  const alphabet = alphabetFor(name, withoutNames, language);
  const spelled = spellWords(entries, language, alphabet, isName);
  if (spelled.size === 0) {
    const advice = options.language
      ? `It was read as ${language.name}: choose its language, or let that be guessed.`
      : ADVICE;
    throw new WordListError(name, `has no usable words${describeSkipped(skipped)}. ${advice}`);
  }

  const words = [...spelled.keys()];
  const tiles = language === ENGLISH ? ENGLISH_TILES : tilesFor(words, alphabet);
  const meanings = meaningsOf(spelled, alphabet);
  const list = playableList(
    { name, language: language.code, tiles },
    Trie.fromWords(words, alphabet),
    meanings,
  );
  return { ...list, title, skipped, warnings: warningsOf(spelled, meanings, codePage) };
}

/** The entries of a text. */
export function entriesOf(text: string, name: string): Entries {
  const entries = new Entries(name);
  for (const line of text.split(LINE_BREAK)) entries.add(line);
  return entries.end();
}

/** Reads a word list from its text. Throws a `WordListError` if it cannot be played with. */
export function parseDictionary(text: string, name: string, options: ReadOptions = {}): Dictionary {
  return dictionaryOf(entriesOf(text, name), options);
}
