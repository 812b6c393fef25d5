import { ENGLISH_TILES, listOf, MOST_LETTERS, spell } from "@gridplay/core";
import { LINE_BREAK } from "@gridplay/files";
import { countOf, explainSkipped } from "./describe.ts";
import { type Dictionary, plainDictionary, playableList } from "./dictionary.ts";
import { ADVICE, quote, refuseSavedGames, WordListError } from "./errors.ts";
import { guessLanguage } from "./guess-language.ts";
import { hasTitle, isHeading, readTitle, type TopLine } from "./heading.ts";
import { ENGLISH, findLanguage, LANGUAGES, type Language, OTHER_LANGUAGE } from "./languages.ts";
import {
  type Entry,
  hasAffixFlags,
  hasSeparator,
  isComment,
  isPhrase,
  type LetterCase,
  letterCaseOf,
  meaningOf,
  readEntry,
  readRow,
} from "./line.ts";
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
/** Most lines of a large list are one word, which needs none of the rules for a line. */
const ONLY_LETTERS = /^\p{L}{1,99}$/u;
const MOST_HEADING_LINES = 10;
/** Far above any published list, and below the most that a `Map` can hold. */
const MOST_WORDS = 5_000_000;
const MOST_EXAMPLES = 3;
const EXAMPLE_LENGTH = 24;

/** A count of lines, with the first few as examples. */
class Tally {
  count = 0;
  readonly examples: string[] = [];

  add(example: string): void {
    this.count++;
    if (this.examples.length === MOST_EXAMPLES) return;
    const start = example.slice(0, EXAMPLE_LENGTH).replace(/\s+/g, " ");
    const short = example.length > EXAMPLE_LENGTH ? `${start}...` : start;
    if (!this.examples.includes(short)) this.examples.push(short);
  }

  toString(): string {
    return `${countOf(this.count, "line")}, such as ${quote(this.examples[0] ?? "")}`;
  }
}

/** The test for the names and abbreviations among a list's words, each with what follows it. */
function namesIn(entries: ReadonlyMap<string, string>, language: Language): (word: string) => boolean {
  const [cases, casesAlone] = [new Set<LetterCase>(), new Set<LetterCase>()];
  for (const [word, rest] of entries) {
    if (word.length < SHORTEST_WORD) continue;
    // A word with more on its line may be the start of some prose.
    for (const seen of /\p{L}/u.test(rest) ? [cases] : [cases, casesAlone]) seen.add(letterCaseOf(word));
  }
  // A list with both boat and Boston spells words as they are printed, so NATO is an abbreviation there.
  const isAsPrinted = cases.has("lower") && cases.has("mixed");
  if (language.hasCapitalNouns) return (word) => isAsPrinted && /.\p{Lu}/u.test(word);
  if (casesAlone.has("lower") && casesAlone.has("mixed")) return (word) => letterCaseOf(word) !== "lower";
  return (word) => cases.size > 1 && letterCaseOf(word) === "mixed";
}

/** Takes a list line by line, and holds only its different words. The README states the rules. */
export class WordListReader {
  readonly #name: string;
  readonly #keepCapitals: boolean;
  readonly #language: Language | undefined;
  /** Each word that may be short enough, as it is written, with what follows it. Its tiles are not known yet. */
  readonly #entries = new Map<string, string>();
  readonly #skipped = {
    length: new Tally(),
    name: new Tally(),
    characters: new Tally(),
    phrase: new Tally(),
  };
  readonly #remarks = { moreWords: new Tally(), affixFlags: new Tally(), unreadable: new Tally() };
  #repeats = 0;
  /** The first lines wait here, since those after them show which are headings. */
  #top: TopLine[] | undefined = [];
  #title: string | undefined;
  #hasRows = false;

  constructor(name: string, { keepCapitals = false, language }: ReadOptions) {
    this.#name = name;
    this.#keepCapitals = keepCapitals;
    this.#language = language === undefined ? undefined : findLanguage(language);
    if (language === undefined || this.#language) return;
    const codes = listOf(
      LANGUAGES.map(({ code }) => code),
      "or",
    );
    throw new WordListError(name, `cannot be read as ${quote(language)}. Give the language as ${codes}.`);
  }

  add(line: string): void {
    if (this.#top === undefined) {
      this.#readLine(line);
    } else if (/\p{L}/u.test(line)) {
      refuseSavedGames(line, this.#name);
      if (this.#top.push({ text: line, isSetOff: false }) > MOST_HEADING_LINES) this.#readTop(this.#top);
    } else {
      const above = this.#top.at(-1);
      if (above) above.isSetOff = true;
    }
  }

  /** `codePage` is the encoding that the lines were read in, if that is only a guess. */
  finish(codePage?: string): Dictionary {
    if (this.#top?.length === 0) throw new WordListError(this.#name, `is empty. ${ADVICE}`);
    if (this.#top) this.#readTop(this.#top);
    const written = [...this.#entries.keys()];
    const language = this.#language ?? guessLanguage(written);
    const codePageWarning = codePage && this.#checkCodePage(codePage, written, language);
    const { words, alphabet, meanings } = this.#spellIn(language);
    const trie = Trie.fromWords(words, alphabet);
    const account = this.#account(words.length - trie.size);
    if (trie.size === 0)
      throw new WordListError(this.#name, `has no usable words${explainSkipped(account)}. ${ADVICE}`);
    const tiles = language === ENGLISH ? ENGLISH_TILES : tilesFor([...new Set(words)], alphabet);
    const { moreWords, affixFlags, unreadable } = this.#remarks;
    const warnings = [
      moreWords.count > 0 && `Only the first word was read on ${moreWords}.`,
      affixFlags.count > 0 &&
        `Hunspell's endings are not expanded on ${affixFlags}, so plurals and other forms are missing. Expand the list first, as with unmunch.`,
      unreadable.count > 0 && `Accents could not be read on ${unreadable}. Save the list as UTF-8.`,
      codePageWarning,
    ].filter((warning) => typeof warning === "string");
    const list = playableList({ name: this.#name, language: language.code, tiles, meanings }, trie);
    return { ...list, ...account, title: this.#title, taken: trie.size, warnings };
  }

  #readTop(top: readonly TopLine[]): void {
    this.#top = undefined;
    const lines = top.map(({ text }) => text.trim());
    const isTitled = hasTitle(top);
    if (isTitled) this.#title = readTitle(lines[0] ?? "");
    // A heading may pass for a name, but none comes after the first other word.
    let isAtTop = true;
    const body = lines.filter((line, index) => {
      const entry = readEntry(line);
      const isAbove =
        (isTitled && index === 0) || (isAtTop && index < lines.length - 1 && entry && isHeading(entry));
      if (isAbove || isComment(line)) this.#skipped.phrase.add(line);
      else if (entry && letterCaseOf(entry.word) !== "mixed" && hasPlayableLength(entry.word))
        isAtTop = false;
      return !isAbove && !isComment(line);
    });
    const [only = ""] = body;
    const isOneLine = body.length === 1 && top.length <= MOST_HEADING_LINES && !/ [-–—] /.test(only);
    for (const line of isOneLine ? (readRow(only, 2) ?? only.split(/[\s,;|]+/)) : body) this.#readLine(line);
  }

  #readLine(line: string): void {
    if (ONLY_LETTERS.test(line)) {
      this.#keep({ word: line, rest: "" });
      return;
    }
    refuseSavedGames(line, this.#name);
    // Two words may be a word and its meaning, unless they end a list that is written in rows.
    const row = readRow(line, this.#hasRows ? 2 : 3);
    this.#hasRows ||= row !== undefined;
    for (const part of row ?? [line]) {
      const entry = readEntry(part);
      if (entry === undefined) continue;
      if (isComment(part) || isPhrase(entry) || (row && entry.rest)) this.#skipped.phrase.add(part.trim());
      else if (/^[\p{L}\p{M}]+$/u.test(entry.word)) this.#keep(entry);
      else this.#skipped.characters.add(entry.word);
      if (entry.word.includes("\ufffd")) this.#remarks.unreadable.add(entry.word);
    }
  }

  #keep({ word, rest }: Entry): void {
    if (word.length > LONGEST_WORD && word.replace(/\p{M}/gu, "").length > LONGEST_WORD) {
      this.#skipped.length.add(word);
      return;
    }
    const earlier = this.#entries.get(word);
    if (earlier !== undefined) this.#repeats++;
    if (this.#entries.set(word, earlier || rest).size <= MOST_WORDS) return;
    const limit = countOf(MOST_WORDS, "different word");
    throw new WordListError(this.#name, `is over the limit of ${limit}. Choose a smaller list.`);
  }

  /** A wrong guess of the code page gives letters that seldom fit a language. In case they do, a word is shown. */
  #checkCodePage(codePage: string, words: readonly string[], language: Language): string | undefined {
    const accented = [...this.#skipped.characters.examples, ...words].find((word) => /\P{ASCII}/u.test(word));
    if (accented === undefined) return undefined;
    const reading = `read as ${codePage}, it has ${quote(accented)}`;
    if (this.#language || language !== OTHER_LANGUAGE)
      return `Its encoding is a guess: ${reading}. If that is wrong, save it as UTF-8.`;
    throw new WordListError(
      this.#name,
      `is in an unknown encoding: ${reading} and fits no language. Save it as UTF-8.`,
    );
  }

  #alphabetOf(words: readonly string[]): string {
    const alphabet = alphabetUsedBy(words.filter(hasPlayableLength));
    if (alphabet.length <= MOST_LETTERS) return alphabet;
    throw new WordListError(
      this.#name,
      `fits no language, and has ${countOf(alphabet.length, "different letter")} where a game can have ${MOST_LETTERS}. Choose its language, or a list with fewer letters.`,
    );
  }

  #spellIn(language: Language): { words: string[]; alphabet: string; meanings: Map<string, string> } {
    const isName = this.#keepCapitals ? () => false : namesIn(this.#entries, language);
    const alphabet =
      language.letters || this.#alphabetOf([...this.#entries.keys()].filter((word) => !isName(word)));
    const onlyTiles = new RegExp(`^[${alphabet}]+$`);
    // In a plain list, "pomme de terre" does not define pomme.
    const isGlossary = [...this.#entries.values()].filter(meaningOf).length >= this.#entries.size / 2;
    const words: string[] = [];
    const meanings = new Map<string, string>();
    for (const [written, rest] of this.#entries) {
      const word = spell(written, alphabet);
      // In a language that is not known, a mark that would be dropped may be all that tells two words apart.
      const losesMark = language === OTHER_LANGUAGE && /\p{M}/u.test(written);
      if (!hasPlayableLength(word)) this.#skipped.length.add(written);
      else if (isName(written)) this.#skipped.name.add(written);
      else if (losesMark || !onlyTiles.test(word)) this.#skipped.characters.add(written);
      else {
        words.push(word);
        const meaning = meaningOf(rest);
        if (hasAffixFlags(rest)) this.#remarks.affixFlags.add(written + rest);
        if (meaning === undefined) continue;
        if (isGlossary || hasSeparator(rest)) meanings.set(word, meanings.get(word) ?? meaning);
        else this.#remarks.moreWords.add(written + rest);
      }
    }
    return { words, alphabet, meanings };
  }

  /** `merged` is how many words became one with another when they were spelled in tiles. */
  #account(merged: number): Pick<Dictionary, "skipped" | "skippedFor" | "examples"> {
    const { length, name, characters, phrase } = this.#skipped;
    const skippedFor = {
      length: length.count,
      name: name.count,
      characters: characters.count,
      phrase: phrase.count,
      repeat: this.#repeats + merged,
    };
    return {
      skipped: Object.values(skippedFor).reduce((sum, count) => sum + count),
      skippedFor,
      examples: Object.fromEntries(
        Object.entries(this.#skipped).map(([why, { examples }]) => [why, examples]),
      ),
    };
  }
}

/** Reads a word list from its text. Throws a `WordListError` if it cannot be played with. */
export function parseDictionary(text: string, name: string, options: ReadOptions = {}): Dictionary {
  const lines = text.trimEnd().split(LINE_BREAK);
  const reader = new WordListReader(name, options);
  // The built-in lists need none of the reader's rules, and a game waits for them.
  if (
    lines.every((line) => PLAIN_WORD.test(line)) &&
    (findLanguage(options.language ?? "") ?? guessLanguage(lines)) === ENGLISH
  )
    return plainDictionary(name, Trie.fromWords(lines), lines.length);
  for (const line of lines) reader.add(line);
  return reader.finish();
}
