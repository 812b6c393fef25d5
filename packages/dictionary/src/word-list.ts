// From the words of a list as they are written to a dictionary. The README states the rules.
import { A_TO_Z, ENGLISH_TILES, listOf, MOST_LETTERS, spell } from "@gridplay/core";
import { LINE_BREAK } from "@gridplay/files";
import { countOf, explainSkipped } from "./describe.ts";
import { type Dictionary, plainDictionary, playableList } from "./dictionary.ts";
import { Entries, Tally } from "./entries.ts";
import { ADVICE, quote, WordListError } from "./errors.ts";
import { guessLanguage } from "./guess-language.ts";
import { ENGLISH, findLanguage, LANGUAGES, type Language, OTHER_LANGUAGE } from "./languages.ts";
import { type Entry, hasAffixFlags, hasSeparator, type LetterCase, letterCaseOf, meaningOf } from "./line.ts";
import { hasPlayableLength, LONGEST_WORD, SHORTEST_WORD } from "./spelling.ts";
import { alphabetUsedBy, tilesFor } from "./tiles.ts";
import { Trie } from "./trie.ts";

/** How to read a word list. */
export interface ReadOptions {
  /** Takes `Boston` and `NATO` as words. */
  readonly keepCapitals?: boolean | undefined;
  /** The code or the English name of the list's language, in place of the guess. */
  readonly language?: string | undefined;
}

const PLAIN_WORD = new RegExp(`^[a-z]{${SHORTEST_WORD},${LONGEST_WORD}}$`);

function languageOf(name: string, words: readonly string[], chosen: string | undefined): Language {
  const language = chosen === undefined ? guessLanguage(words) : findLanguage(chosen);
  if (language !== undefined) return language;
  const codes = LANGUAGES.map(({ code }) => code);
  throw new WordListError(
    name,
    `cannot be read as ${quote(chosen ?? "")}. Give the language as ${listOf(codes, "or")}.`,
  );
}

/** The test for the names and abbreviations among a list's words. */
function namesIn({ words }: Entries, language: Language): (word: string) => boolean {
  const [cases, casesAlone] = [new Set<LetterCase>(), new Set<LetterCase>()];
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
  if (/[A-Z]/.test(alphabet) && !words.some((word) => /\P{ASCII}/u.test(word))) return A_TO_Z;
  if (alphabet.length <= MOST_LETTERS) return alphabet;
  throw new WordListError(
    name,
    `fits no language, and has ${countOf(alphabet.length, "different letter")} where a game can have ${MOST_LETTERS}. Choose its language, or a list with fewer letters.`,
  );
}

/** A wrong guess of the code page gives letters that seldom fit a language. In case they do, a warning shows a word. */
function checkCodePage({ name, accented }: Entries, codePage: string, fitsNone: boolean): string[] {
  if (accented === undefined) return [];
  const reading = `read as ${codePage}, it has ${quote(accented)}`;
  if (!fitsNone) return [`Its encoding is a guess: ${reading}. If that is wrong, save it as UTF-8.`];
  throw new WordListError(
    name,
    `is in an unknown encoding: ${reading} and fits no language. Save it as UTF-8.`,
  );
}

/** The words that can score, in tiles, each with the first thing that followed it. The others are counted as skipped. */
function spellWords(
  entries: Entries,
  language: Language,
  alphabet: string,
  isName: (word: string) => boolean,
): Map<string, Entry> {
  const { skipped } = entries;
  const onlyTiles = new RegExp(`^[${alphabet}]+$`);
  const spelled = new Map<string, Entry>();
  for (const [written, rest] of entries.words) {
    const word = spell(written, alphabet);
    // In a language that is not known, a mark that would be dropped may be all that tells two words apart.
    const losesMark = language === OTHER_LANGUAGE && /\p{M}/u.test(written);
    if (!hasPlayableLength(word)) skipped.length.add(written);
    else if (isName(written)) skipped.name.add(written);
    else if (losesMark || !onlyTiles.test(word)) skipped.characters.add(written);
    else {
      const earlier = spelled.get(word);
      if (earlier) entries.repeats++;
      if (!earlier?.rest) spelled.set(word, { word: written, rest });
    }
  }
  return spelled;
}

/** The list's own definitions, and warnings about what follows a word and is none. */
function readMeanings(spelled: ReadonlyMap<string, Entry>): {
  meanings: Map<string, string>;
  warnings: string[];
} {
  const [moreWords, affixFlags] = [new Tally(), new Tally()];
  const meanings = new Map<string, string>();
  for (const [tiles, { word, rest }] of spelled) {
    const meaning = meaningOf(rest);
    if (meaning !== undefined) meanings.set(tiles, meaning);
    else if (hasAffixFlags(rest)) affixFlags.add(word + rest);
  }
  // Where most words stand alone, "pomme de terre" does not define pomme.
  if (meanings.size < spelled.size / 2) {
    for (const [tiles, { word, rest }] of spelled)
      if (!hasSeparator(rest) && meanings.delete(tiles)) moreWords.add(word + rest);
  }
  const warnings = [];
  if (moreWords.count > 0) warnings.push(`Only the first word was read on ${moreWords.describe()}.`);
  if (affixFlags.count > 0)
    warnings.push(
      `Hunspell's endings are not expanded on ${affixFlags.describe()}, so plurals and other forms are missing. Expand the list first, as with unmunch.`,
    );
  return { meanings, warnings };
}

function accountOf({ skipped, repeats }: Entries): Pick<Dictionary, "skipped" | "skippedFor" | "examples"> {
  const { length, name, characters, phrase } = skipped;
  const skippedFor = {
    length: length.count,
    name: name.count,
    characters: characters.count,
    phrase: phrase.count,
    repeat: repeats,
  };
  return {
    skipped: Object.values(skippedFor).reduce((sum, count) => sum + count),
    skippedFor,
    examples: Object.fromEntries(Object.entries(skipped).map(([reason, { examples }]) => [reason, examples])),
  };
}

/** `codePage` is the encoding that the lines were read in, if that is only a guess. */
export function dictionaryOf(entries: Entries, options: ReadOptions, codePage?: string): Dictionary {
  const { name, title, unreadable } = entries;
  const written = [...entries.words.keys()];
  const language = languageOf(name, written, options.language);
  const fitsNone = language === OTHER_LANGUAGE && options.language === undefined;
  const doubts = codePage ? checkCodePage(entries, codePage, fitsNone) : [];
  if (unreadable.count > 0)
    doubts.push(`Accents could not be read on ${unreadable.describe()}. Save the list as UTF-8.`);

  const isName = options.keepCapitals ? () => false : namesIn(entries, language);
  const alphabet = alphabetFor(
    name,
    written.filter((word) => !isName(word)),
    language,
  );
  const spelled = spellWords(entries, language, alphabet, isName);
  const account = accountOf(entries);
  if (spelled.size === 0)
    throw new WordListError(name, `has no usable words${explainSkipped(account)}. ${ADVICE}`);

  const words = [...spelled.keys()];
  const tiles = language === ENGLISH ? ENGLISH_TILES : tilesFor(words, alphabet);
  const { meanings, warnings } = readMeanings(spelled);
  const list = playableList(
    { name, language: language.code, tiles, meanings },
    Trie.fromWords(words, alphabet),
  );
  return { ...list, ...account, title, taken: words.length, warnings: [...warnings, ...doubts] };
}

/** The entries of a text. */
export function entriesOf(text: string, name: string): Entries {
  const entries = new Entries(name);
  for (const line of text.split(LINE_BREAK)) entries.add(line);
  return entries.end();
}

/** Reads a word list from its text. Throws a `WordListError` if it cannot be played with. */
export function parseDictionary(text: string, name: string, options: ReadOptions = {}): Dictionary {
  const lines = text.trimEnd().split(LINE_BREAK);
  // The built-in lists need none of the reader's rules, and a game waits for them.
  const isPlain =
    lines.every((line) => PLAIN_WORD.test(line)) && languageOf(name, lines, options.language) === ENGLISH;
  return isPlain
    ? plainDictionary(name, Trie.fromWords(lines), lines.length)
    : dictionaryOf(entriesOf(text, name), options);
}
