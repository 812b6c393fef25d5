import { foldWord } from "./spelling.ts";

/** How a word is written: boat, BOAT, or Boston and iPod. */
export type LetterCase = "lower" | "upper" | "mixed";

/** The word of one line. */
export interface Entry {
  readonly written: string;
  /** In capitals and without accents. It may hold more than A to Z. */
  readonly word: string;
  readonly letterCase: LetterCase;
  /** What follows the word. */
  readonly rest: string;
}

const ONLY_LETTERS = /^\p{L}{1,40}$/u;
const INVISIBLE = /[\p{Cf}\cZ]/gu;
/** What may stand before a word: numbers, a bullet, empty cells, an opening bracket or quote. */
const LEAD = /^[[{]?(?:[\s,;|]|""|"?\d[\d.,]*[):]?"?(?=[\s,;|])|[-*•](?=\s))*["“]?/;
const WORD_END = /[\s,;:|/=([\]"”]|$/;
const COMMENT = /^\W?\s*(?:#|\/\/|sep=)/;
/** What titles and column headings speak of. */
const HEADING_WORD =
  /\b(?:word|wordlist|list|term|dictionary|lexicon|vocabulary|count|freq|frequency|definition|meaning|rank)s?\b/i;
/** The rest of a line can only be a definition. */
const ENOUGH_OF_A_LINE = 200;

function letterCaseOf(word: string): LetterCase {
  if (!/\p{Lu}/u.test(word)) return "lower";
  // German keeps its ß among capitals.
  return /[^\P{Ll}ß]/u.test(word) ? "mixed" : "upper";
}

function entryOf(written: string, rest: string): Entry {
  return { written, word: foldWord(written), letterCase: letterCaseOf(written), rest };
}

/** The first word of a line, or undefined if the line has no letters. */
export function readEntry(line: string): Entry | undefined {
  if (ONLY_LETTERS.test(line)) return entryOf(line, "");
  const text = line.trimStart().slice(0, ENOUGH_OF_A_LINE).replace(INVISIBLE, "").trim().replace(LEAD, "");
  if (!/\p{L}/u.test(text)) return undefined;
  const end = text.search(WORD_END) || text.length;
  return entryOf(text.slice(0, end).replace(/^['‘](.+)['’]$/, "$1"), text.slice(end));
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

/** Whether a line at the top of a list is its title, or names its columns. */
export function isHeading({ written, rest }: Entry): boolean {
  return /\p{L}/u.test(rest) && HEADING_WORD.test(written + rest);
}
