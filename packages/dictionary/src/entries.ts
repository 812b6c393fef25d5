// From the lines of a list to its title and its words as they are written.
import { BOARD_SIZE, counted, shortened } from "@gridplay/core";
import { type Skipped, skip } from "./dictionary.ts";
import { ADVICE, refuseSavedGames, WordListError } from "./errors.ts";
import { type Entry, hasSeparator, isComment, isHeading, isPhrase, readEntry, readRow } from "./line.ts";

/** Most lines of a large list are one word, which needs none of the rules for a line. */
const ONLY_LETTERS = /^\p{L}{1,99}$/u;
/** Far above any published list, and below the most that a `Map` can hold. */
const MOST_WORDS = 5_000_000;
/** So many lines are read together, to find a list's title and headings. */
const TOP_LINES = 30;
const LONGEST_TITLE = 120;

function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** What follows a line's first word. */
function tailOf(entry: Entry): "nothing" | "meaning" | "number" | "words" {
  if (/^ +\d+(?!\d|[.)] ?\p{L})/u.test(entry.rest)) return "number";
  if (!hasLetters(entry.rest)) return "nothing";
  return hasSeparator(entry.rest) || isPhrase(entry) ? "meaning" : "words";
}

/** Whether the first of some lines speaks of the list, or stands out from the next two. */
function hasTitle(lines: readonly string[]): boolean {
  const [first, ...next] = lines.filter(hasLetters).slice(0, 3).map(readEntry);
  if (!first || !next[0]) return false;
  if (first.word === "#" || isHeading(first)) return !hasSeparator(first.rest);
  const [firstAt = 0, secondAt = 0, thirdAt] = lines.flatMap((line, at) => (hasLetters(line) ? at : []));
  const tail = tailOf(first);
  // Capitals tell nothing in a list that is all capitals, nor a gap in one that has a gap after every line.
  const hasCapital = /\p{Lu}/u.test(first.word) && /\p{Ll}/u.test(first.word + next[0].word);
  const hasGap = secondAt > firstAt + 1 && thirdAt === secondAt + 1;
  const hasOtherTail = tail !== "meaning" && next.every((entry) => tailOf(entry) !== tail);
  const marks = [hasCapital, hasGap, hasOtherTail].filter(Boolean);
  return marks.length >= 2 || (hasOtherTail && tail === "number");
}

/** How many lines head a list. Its last line heads nothing. */
function countHeadings(lines: readonly string[], isTitled: boolean): number {
  const isBody = (line: string): boolean => !isComment(line) && !isHeading(readEntry(line));
  return lines.findIndex((line, at) => at === lines.length - 1 || (isBody(line) && (at > 0 || !isTitled)));
}

/** A list's only line is all words, unless it defines one. */
function splitOnlyLine(line: string): string[] {
  return / [-–—] /.test(line) || readRow(line, 3) ? [line] : line.split(/[\s,;|]+/);
}

/** Takes a list line by line, and holds its different words as they are written, since its language is not known yet. */
export class Entries {
  readonly name: string;
  /** Each word that may be short enough, with what follows it on its line. */
  readonly words: Map<string, string> = new Map();
  readonly skipped: Skipped = {};
  title: string | undefined;
  #top: string[] | undefined = [];
  #hasRows = false;

  constructor(name: string) {
    this.name = name;
  }

  add(line: string): void {
    if (this.#top === undefined) this.#readLine(line);
    else if (this.#top.length > 0 || line.trim() !== "") this.#top.push(line);
    if (this.#top?.length === TOP_LINES) this.#readTop(this.#top, false);
  }

  /** Call it after the last line. */
  end(): this {
    if (this.#top?.length === 0) throw new WordListError(this.name, `is empty. ${ADVICE}`);
    if (this.#top) this.#readTop(this.#top, true);
    return this;
  }

  #readTop(top: readonly string[], isWholeList: boolean): void {
    this.#top = undefined;
    refuseSavedGames(top.join(), this.name);
    const lines = top.filter(hasLetters);
    const isTitled = hasTitle(top);
    if (isTitled) this.title = shortened(lines[0] ?? "", LONGEST_TITLE).replace(/^[\s#"]+|[",;:\s]+$/g, "");
    for (const line of lines.splice(0, countHeadings(lines, isTitled))) skip(this.skipped, "phrase", line);
    const body = isWholeList && lines.length === 1 ? lines.flatMap(splitOnlyLine) : lines;
    for (const line of body) this.#readLine(line);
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
      const { word, rest } = entry;
      if (!hasLetters(word + rest)) continue;
      if (isComment(part) || isPhrase(entry) || (row && rest)) skip(this.skipped, "phrase", word + rest);
      else if (/^[\p{L}\p{M}]+$/u.test(word)) this.#keep(entry, word.replace(/\p{M}/gu, "").length);
      else skip(this.skipped, word.includes("\ufffd") ? "encoding" : "characters", word);
    }
  }

  #keep({ word, rest }: Entry, letters: number): void {
    if (letters > BOARD_SIZE) {
      skip(this.skipped, "length", word);
      return;
    }
    const earlier = this.words.get(word);
    if (earlier !== undefined) skip(this.skipped, "repeat", word);
    if (this.words.set(word, earlier || rest).size <= MOST_WORDS) return;
    const limit = counted(MOST_WORDS, "different word");
    throw new WordListError(this.name, `is over the limit of ${limit}. Choose a smaller list.`);
  }
}
