import { printable } from "@gridplay/core";
import { type Entry, hasSeparator, isComment, letterCaseOf, meaningOf, readEntry } from "./line.ts";
import { hasPlayableLength } from "./spelling.ts";

/** How far down a list a heading may stand. */
export const MOST_HEADING_LINES = 10;

/** A line near the top of a list. */
export interface TopLine {
  readonly text: string;
  /** Whether a blank line or an underline follows it. */
  isSetOff: boolean;
}

/** What titles and column headings speak of. */
const HEADING_WORD =
  /\b(?:word|wordlist|list|term|dictionary|lexicon|vocabulary|count|freq|frequency|definition|meaning|rank)s?\b/i;
const LONGEST_TITLE = 60;

/** Whether a line at the top of a list speaks of the list, or names its columns. */
function isHeading({ word, rest }: Entry): boolean {
  if (!/\p{L}/u.test(rest)) return false;
  // "noun - a word that names a thing" is an entry, and "lemma,count" is not.
  const isColumn = (cell: string): boolean => HEADING_WORD.test(cell) && /^\W*\w+\W*$/.test(cell);
  return hasSeparator(rest)
    ? [word, ...rest.split(/[\t;|]|,(?! )/)].some(isColumn)
    : HEADING_WORD.test(word + rest);
}

function formOf({ rest }: Entry): "alone" | "numbered" | "defined" | "sentence" {
  if (meaningOf(rest) === undefined) return /^ +\d/.test(rest) ? "numbered" : "alone";
  return hasSeparator(rest) ? "defined" : "sentence";
}

/** Whether the first line stands out from those below it, as "Week 12" does, or "Animals" with a gap after it. */
function standsOut(first: Entry, next: Entry, isSetOff: boolean): boolean {
  const [form, letterCase] = [formOf(first), letterCaseOf(first.word)];
  const [isOtherForm, isOtherCase] = [form !== formOf(next), letterCase !== letterCaseOf(next.word)];
  if (form === "numbered" && isOtherForm) return true;
  if (letterCase === "lower") return false;
  if (isSetOff) return isOtherForm || isOtherCase || (form === "alone" && letterCase === "mixed");
  return (
    isOtherForm && form !== "defined" && (isOtherCase || (form === "sentence" && letterCase === "mixed"))
  );
}

/** Whether a list's first line is its title. */
function hasTitle([first, second, third]: readonly TopLine[]): boolean {
  const [entry, next] = [first, second].map((line) => line && readEntry(line.text));
  if (!entry || !next) return false;
  if (entry.word === "#") return true;
  if (isHeading(entry)) return !hasSeparator(entry.rest);
  // A gap tells nothing in a list that has one after every line.
  return standsOut(entry, next, Boolean(first?.isSetOff && third && !second?.isSetOff));
}

/** The title on a line, unless it is too long to name anything by. */
function readTitle(line: string): string | undefined {
  const title = printable(line)
    .replace(/^[\s#"]+/, "")
    .replace(/[",;:\s]{1,99}$/, "");
  return title.length <= LONGEST_TITLE ? title : undefined;
}

/** A list's first lines, divided into those that speak of the list and those that are part of it. */
export function splitTop(top: readonly TopLine[]): {
  title: string | undefined;
  headings: string[];
  body: string[];
} {
  const lines = top.map(({ text }) => text);
  const headings = lines.splice(0, hasTitle(top) ? 1 : 0);
  const title = headings[0] && readTitle(headings[0]);
  const body: string[] = [];
  let isAtTop = true;
  for (const [index, line] of lines.entries()) {
    const entry = readEntry(line);
    // The last line heads nothing.
    if (isComment(line) || (isAtTop && entry && isHeading(entry) && index < lines.length - 1))
      headings.push(line);
    else {
      body.push(line);
      // A line of prose may pass for a name, and the column headings are then still to come.
      if (entry && hasPlayableLength(entry.word) && letterCaseOf(entry.word) !== "mixed") isAtTop = false;
    }
  }
  return { title, headings, body };
}
