// The README's rules for one line of a list.
import { LONGEST_PUZZLE_MEANING, shortened } from "@gridplay/core";

/** The first word of a line, as it is written, and what follows it. */
export interface Entry {
  readonly word: string;
  readonly rest: string;
}

/** The rest of a line can only be more of a meaning. */
const ENOUGH_OF_A_LINE = 400;
/** What may stand before a word: numbers, a bullet, empty cells, a bracket or quote. Millions would fill the stack. */
const LEAD = /^[[{]?(?:[\s,;|]|""|"?\d[\d.,]*[):]?"?(?=[\s,;|])|[-*•](?=\s)){0,200}["“]?/;
const ARTICLE =
  /^(?:(?:to|the|an?|der|die|das|de|het|el|il|l[aeo]s?|une?) |l['’])(?=\p{L}+(?:, \S+)?(?: [-–—] |: |\t)\p{L})/iu;
/** A hyphen ends the word in "prey- an animal", but not in the Dutch "zee- en luchtvaart". */
const WORD_END = /[\s,;:|/=([\]"”–—]|-\s(?!en |of )|$/;
/** As on a spelling sheet: "1. because   6. friend". */
const NUMBERED_COLUMNS = /^(?:\s*\d+[.)]\s*\p{L}+){2,}\s*$/u;
const INVISIBLE = /\p{Cf}|\cZ/gu;
/** What sets a word off from its meaning, where that is more than a space. */
const SEPARATOR = /^["”]? *(?:\([^)]*\) *)?([\t,;|]|[-–—:=]+)/;
const HEADING_WORD =
  /\b(?:word|list|term|dictionary|vocabulary|count|freq|frequency|definition|meaning|rank)s?\b/i;
const PART_OF_SPEECH = /^\(?(?:noun|verb|adj(?:ective)?|adv(?:erb)?)\.?\)?$/i;

/** Whether a word is written as boat, as BOAT, or as Boston and iPod. */
export function letterCaseOf(word: string): "lower" | "upper" | "mixed" {
  if (!/\p{Lu}/u.test(word)) return "lower";
  // German keeps its ß among capitals.
  return /[^\P{Ll}ß]/u.test(word) ? "mixed" : "upper";
}

export function readEntry(line: string): Entry {
  const start = line.trim().slice(0, ENOUGH_OF_A_LINE).normalize("NFC");
  const text = start
    .replace(/\p{Zs}/gu, " ")
    .replace(LEAD, "")
    .replace(ARTICLE, "");
  const end = text.search(WORD_END) || text.length;
  const word = text.slice(0, end).replace(INVISIBLE, "");
  return { word: word.replace(/^['‘](.+)['’]$/, "$1"), rest: text.slice(end) };
}

/** The parts of a line such as "boat, ship, mast", if it has at least so many and most are single words. */
export function readRow(line: string, least: number): string[] | undefined {
  if (line.length < ENOUGH_OF_A_LINE && NUMBERED_COLUMNS.test(line)) return line.match(/\p{L}+/gu) ?? [];
  const parts = line
    .replace(LEAD, "")
    .trim()
    .replace(/[.,;]$/, "")
    .split(/[,;]\p{Zs}{1,99}/u);
  const isWord = (part = ""): boolean => /^[\p{L}\p{M}]{1,99}$/u.test(part);
  const isRow = parts.length >= least && isWord(parts[0]) && parts.filter(isWord).length > parts.length / 2;
  return isRow ? parts : undefined;
}

/** Excel's `sep=;` is one too. */
export function isComment(line: string): boolean {
  return /^\W?\s*(?:#|\/\/|sep=)/.test(line);
}

/** Whether several words are defined, as in "food chain - who eats whom". Tournament lists have none. */
export function isPhrase({ word, rest }: Entry): boolean {
  return /^(?: \p{L}+){1,2}(?: [-–—] |: |\t)\p{L}/u.test(rest) && letterCaseOf(word) !== "upper";
}

/** Whether it speaks of the list, as "Spelling words" and "lemma,count" do, but not "noun - a word that names". */
export function isHeading({ word, rest }: Entry): boolean {
  const names = hasSeparator(rest)
    ? [word, ...cellsOf(rest).filter((cell) => !cell.includes(" "))]
    : [word + rest];
  return /\p{L}/u.test(rest) && names.some((name) => HEADING_WORD.test(name));
}

export function hasSeparator(rest: string): boolean {
  return SEPARATOR.test(rest);
}

/** In a table, the cells after the word. Otherwise, all that follows it. */
function cellsOf(rest: string): string[] {
  const [start = "", separator = ""] = SEPARATOR.exec(rest) ?? [];
  const text = rest.slice(start.length).trim();
  if (!/[\t,;|]/.test(separator)) return [text];
  // A comma with a space after it belongs to the sentence.
  const bare = separator === "," ? "(?:[^,]|, )+" : `[^${separator}]+`;
  return text.match(new RegExp(`"(?:[^"]|"")*"?|${bare}`, "g")) ?? [];
}

/** Takes off a table's quotes, and the marks of tournament lists: `to {vex=v} [v -ED, -ING]`. */
function unmarked(cell: string): string {
  return cell
    .trim()
    .replace(/^"(.*)",?$/, (_, inside: string) => inside.replaceAll('""', '"'))
    .replace(/[<{](\p{L}+)=\w+[>}]|\[[^\]]*\]?/gu, "$1")
    .replace(/\s+/g, " ");
}

/** The meaning in what follows a word, if there is one. Counts, tags such as NN1 and Hunspell's flags are none. */
export function meaningOf(rest: string): string | undefined {
  if (rest === "" || rest.startsWith("/")) return undefined;
  const isText = (cell: string): boolean =>
    /\p{Ll}{2}|\p{Lo}|\p{L}{4}/u.test(cell) && !PART_OF_SPEECH.test(cell);
  const meaning = cellsOf(rest).map(unmarked).find(isText);
  return meaning && shortened(meaning, LONGEST_PUZZLE_MEANING);
}
