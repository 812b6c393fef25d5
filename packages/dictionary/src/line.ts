import { LONGEST_PUZZLE_MEANING, printable } from "@gridplay/core";

/** How a word is written: boat, BOAT, or Boston and iPod. */
export type LetterCase = "lower" | "upper" | "mixed";

/** The first word of a line, as it is written, and what follows it. */
export interface Entry {
  readonly word: string;
  readonly rest: string;
}

/** Joiners stay unless they stand beside a Latin letter, since emoji and some scripts need them. */
const INVISIBLE = /[^\P{Cf}\u200c\u200d]|\cZ|(?<=[a-z])\p{Cf}|\p{Cf}(?=[a-z])/giu;
/** What may stand before a word: numbers, a bullet, empty cells, a bracket or quote. Millions would fill the stack. */
const LEAD = /^[[{]?(?:[\s,;|]|""|"?\d[\d.,]*[):]?"?(?=[\s,;|])|[-*•](?=\s)){0,200}["“]?/;
/** As in "der Hund - dog" and "to graze - to eat grass". */
const ARTICLE = /^(?:to|the|an?|der|die|das|de|het|el|il|l[aeo]s?|une?) (?=\p{L}+(?: [-–—] |: |\t)\p{L})/iu;
/** A hyphen ends the word in "prey- an animal", but not in "zee- en luchtvaart". */
const WORD_END = /[\s,;:|/=([\]"”–—]|-\s(?!(?:and|or|en|of|und|oder|och|og) )|$/;
/** The rest of a line can only be more of a definition. */
const ENOUGH_OF_A_LINE = 400;

/** What sets a word off from its definition, where that is more than a space. */
const SEPARATOR = /^["”]? *(?:\([^)]*\) *)?([\t,;|]|[-–—:=]+)/;
/** Hunspell's boat/SM, but not a unit such as kbit/s. */
const AFFIX_FLAGS = /^\/\S*[^\s\p{Ll}]/u;
/** What stands beside a word and does not define it: a part of speech, or a number such as 1e-5. */
const LABEL = /^\(?(?:[nv]|noun|verb|adj(?:ective)?|adv(?:erb)?|\d[\d.,e+-]*)\.?\)?$/i;

export function letterCaseOf(word: string): LetterCase {
  if (!/\p{Lu}/u.test(word)) return "lower";
  // German keeps its ß among capitals.
  return /[^\P{Ll}ß]/u.test(word) ? "mixed" : "upper";
}

/** The entry of a line, or undefined if the line has no letters. */
export function readEntry(line: string): Entry | undefined {
  const visible = line
    .trimStart()
    .slice(0, ENOUGH_OF_A_LINE)
    .replace(INVISIBLE, "")
    .replace(/\p{Zs}/gu, " ")
    .trim();
  const text = visible.normalize("NFC").replace(LEAD, "").replace(ARTICLE, "");
  if (!/\p{L}/u.test(text)) return undefined;
  const end = text.search(WORD_END) || text.length;
  return { word: text.slice(0, end).replace(/^['‘](.+)['’]$/, "$1"), rest: text.slice(end) };
}

/** The parts of a line such as "boat, ship, mast", which has at least so many and is mostly single words. */
export function readRow(line: string, least: number): string[] | undefined {
  const parts = line
    .replace(LEAD, "")
    .trim()
    .split(/[,;](?:\p{Zs}{1,99}|$)/u)
    .filter(Boolean);
  const isWord = (part = ""): boolean => /^[\p{L}\p{M}]{1,99}\.?$/u.test(part);
  const isRow = parts.length >= least && isWord(parts[0]) && parts.filter(isWord).length > parts.length / 2;
  return isRow ? parts.map((part) => part.replace(/\.$/, "")) : undefined;
}

export function isComment(line: string): boolean {
  return /^\W?\s*(?:#|\/\/|sep=)/.test(line);
}

/** Whether it is several words that are defined, as in "food chain - who eats whom". */
export function isPhrase({ word, rest }: Entry): boolean {
  return /^(?: \p{L}+){1,2}(?: [-–—] |: |\t)\p{L}/u.test(rest) && letterCaseOf(word) !== "upper";
}

export function hasAffixFlags(rest: string): boolean {
  return AFFIX_FLAGS.test(rest);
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
  return printable(cell.trim().replace(/^"(.*)",?$/, (_, inside: string) => inside.replaceAll('""', '"')))
    .replace(/[<{](\p{L}+)=\w+[>}]|\[[^\]]*\]?/gu, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

/** The definition in what follows a word, if there is one. */
export function meaningOf(rest: string): string | undefined {
  if (rest === "" || rest.startsWith("/")) return undefined;
  // Short capitals are tags, or sounds as in "B OW1 T".
  const isText = (cell: string): boolean => /[\p{Ll}\p{Lo}]|\p{L}{4}/u.test(cell) && !LABEL.test(cell);
  const meaning = cellsOf(rest).map(unmarked).find(isText);
  if (meaning === undefined || meaning.length <= LONGEST_PUZZLE_MEANING) return meaning;
  return `${printable(meaning.slice(0, LONGEST_PUZZLE_MEANING - 3)).replace(/ \S*$/, "")}...`;
}
