import { printable } from "@gridplay/core";
import { type Entry, hasSeparator, letterCaseOf, meaningOf, readEntry } from "./line.ts";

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
export function isHeading({ word, rest }: Entry): boolean {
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
export function hasTitle([first, second, third]: readonly TopLine[]): boolean {
  const [entry, next] = [first, second].map((line) => line && readEntry(line.text));
  if (!entry || !next) return false;
  if (entry.word === "#") return true;
  if (isHeading(entry)) return !hasSeparator(entry.rest);
  // A gap tells nothing in a list that has one after every line.
  return standsOut(entry, next, Boolean(first?.isSetOff && third && !second?.isSetOff));
}

/** The title on a line, unless it is too long to name anything by. */
export function readTitle(line: string): string | undefined {
  const title = printable(line)
    .replace(/^[\s#"]+/, "")
    .replace(/[",;:\s]{1,99}$/, "");
  return title.length <= LONGEST_TITLE ? title : undefined;
}
