import { countOf } from "./describe.ts";
import { ADVICE, quote, refuseSavedGames, WordListError } from "./errors.ts";
import { MOST_HEADING_LINES, splitTop, type TopLine } from "./heading.ts";
import { type Entry, isComment, isPhrase, readEntry, readRow } from "./line.ts";
import { LONGEST_WORD } from "./spelling.ts";

/** Most lines of a large list are one word, which needs none of the rules for a line. */
const ONLY_LETTERS = /^\p{L}{1,99}$/u;
/** Far above any published list, and below the most that a `Map` can hold. */
const MOST_WORDS = 5_000_000;
const MOST_EXAMPLES = 3;
const EXAMPLE_LENGTH = 24;

/** A count of lines, with the first few as examples. */
export class Tally {
  count = 0;
  readonly examples: string[] = [];

  add(example: string): void {
    this.count++;
    if (this.examples.length === MOST_EXAMPLES) return;
    const start = example.slice(0, EXAMPLE_LENGTH).replace(/\s+/g, " ");
    const short = example.length > EXAMPLE_LENGTH ? `${start}...` : start;
    if (!this.examples.includes(short)) this.examples.push(short);
  }

  describe(): string {
    return `${countOf(this.count, "line")}, such as ${quote(this.examples[0] ?? "")}`;
  }
}

/** Takes a list line by line, and holds its different words as they are written, since its language is not known yet. */
export class Entries {
  readonly name: string;
  /** Each word that may be short enough, with what follows it on its line. */
  readonly words: Map<string, string> = new Map();
  readonly skipped: Readonly<Record<"length" | "name" | "characters" | "phrase", Tally>> = {
    length: new Tally(),
    name: new Tally(),
    characters: new Tally(),
    phrase: new Tally(),
  };
  /** The words with bytes that the encoding does not have. */
  readonly unreadable: Tally = new Tally();
  /** The first word with more than ASCII, which shows whether the encoding is right. */
  accented: string | undefined;
  repeats = 0;
  title: string | undefined;
  /** The first lines wait here, since those after them show which are headings. */
  #top: TopLine[] | undefined = [];
  #hasRows = false;
  #isBlank = true;

  constructor(name: string) {
    this.name = name;
  }

  add(line: string): void {
    this.#isBlank &&= line.trim() === "";
    if (this.accented === undefined && /\P{ASCII}/u.test(line))
      this.accented = line.match(/\S{0,20}\P{ASCII}\S{0,20}/gu)?.find((word) => word.length > 1);
    if (this.#top === undefined) {
      this.#readLine(line);
    } else if (/\p{L}/u.test(line)) {
      refuseSavedGames(line, this.name);
      this.#top.push({ text: line.trim(), isSetOff: false });
      if (this.#top.length > MOST_HEADING_LINES) this.#readTop(this.#top);
    } else {
      const above = this.#top.at(-1);
      if (above) above.isSetOff = true;
    }
  }

  /** Call it after the last line. */
  end(): this {
    if (this.#isBlank) throw new WordListError(this.name, `is empty. ${ADVICE}`);
    if (this.#top) this.#readTop(this.#top);
    return this;
  }

  #readTop(top: readonly TopLine[]): void {
    this.#top = undefined;
    const { title, headings, body } = splitTop(top);
    this.title = title;
    for (const line of headings) this.skipped.phrase.add(line);
    const [first = ""] = body;
    const isOneLine = body.length === 1 && top.length <= MOST_HEADING_LINES && !/ [-–—] /.test(first);
    for (const line of isOneLine ? (readRow(first, 2) ?? first.split(/[\s,;|]+/)) : body)
      this.#readLine(line);
  }

  #readLine(line: string): void {
    if (ONLY_LETTERS.test(line)) {
      this.#keep({ word: line, rest: "" }, line.length);
      return;
    }
    refuseSavedGames(line, this.name);
    // Two words may be a word and its meaning, unless they end a list that is written in rows.
    const row = readRow(line, this.#hasRows ? 2 : 3);
    this.#hasRows ||= row !== undefined;
    for (const part of row ?? [line]) {
      const entry = readEntry(part);
      if (entry === undefined) continue;
      const { word, rest } = entry;
      if (isComment(part) || isPhrase(entry) || (row && rest)) this.skipped.phrase.add(part.trim());
      else if (/^[\p{L}\p{M}]+$/u.test(word)) this.#keep(entry, word.replace(/\p{M}/gu, "").length);
      else this.skipped.characters.add(word);
      if (word.includes("\ufffd")) this.unreadable.add(word);
    }
  }

  #keep({ word, rest }: Entry, letters: number): void {
    if (letters > LONGEST_WORD) {
      this.skipped.length.add(word);
      return;
    }
    const earlier = this.words.get(word);
    if (earlier !== undefined) this.repeats++;
    if (this.words.set(word, earlier || rest).size <= MOST_WORDS) return;
    const limit = countOf(MOST_WORDS, "different word");
    throw new WordListError(this.name, `is over the limit of ${limit}. Choose a smaller list.`);
  }
}
