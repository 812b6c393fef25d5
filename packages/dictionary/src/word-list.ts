import { foldAccents, hasPlayableLength } from "./spelling.ts";

/** Why a line of a word list gave no word. */
export type SkipReason = "length" | "name" | "characters" | "phrase" | "repeat";

/** The playable words of a list, repeats included, and a count of the lines that gave none. */
export interface WordList {
  readonly words: string[];
  readonly skippedFor: Record<SkipReason, number>;
}

const LINE_BREAKS = /[\n\r\v\f\x85\u2028\u2029]+/;
const LETTERS = /^[A-Za-z]+$/;
const LOWER_CASE = /^[a-z]+$/;
const UPPER_CASE = /^[A-Z]+$/;
const INVISIBLE = /[\p{Cf}\cZ]/gu;
const COMMENT = /^(?:#|\/\/|sep=)/;
/** A line that opens with two of the usual names for a column. */
const COLUMN_HEADINGS =
  /^\W*(?:(?:word|term|count|freq|frequency|definition|meaning|score|rank|length|id)s?\b\W*){2}/i;
/** What may stand before a word: numbers, a bullet, empty cells, an opening quote. */
const LEAD = /^(?:[\s,;|]|""|"?\d[\d.]*[):]?"?(?=[\s,;|])|[-*•](?=\s))*["“]?/;
const WORD_END = /[\s,;:|/=(["”]|$/;
/** After a word, only a space and more letters: a definition, or the rest of a phrase or title. */
const RUNS_ON = /^[ \xa0][\p{L}\p{N}]*\p{L}/u;
/** The rest of a line can only be a definition. */
const ENOUGH_OF_A_LINE = 200;

/** Finds the word on each line. What a line means can depend on how the rest of the list is written. */
export function parseWordList(text: string): WordList {
  const skippedFor = { length: 0, name: 0, characters: 0, phrase: 0, repeat: 0 };
  const alone: string[] = [];
  const runningOn: string[] = [];
  for (const line of text.split(LINE_BREAKS)) {
    if (LETTERS.test(line)) {
      alone.push(line);
      continue;
    }
    const entry = readLine(line);
    if (entry === "blank") continue;
    if (typeof entry === "string") skippedFor[entry]++;
    else (entry.runsOn ? runningOn : alone).push(entry.word);
  }

  // "about face" is a word and its definition only in a list where most lines look like that.
  const hasDefinitions = runningOn.length > alone.length;
  if (!hasDefinitions) skippedFor.phrase += runningOn.length;
  const candidates = hasDefinitions ? alone.concat(runningOn) : alone;
  const ordinary = withoutNames(candidates);
  const words = ordinary.filter(hasPlayableLength);
  skippedFor.name = candidates.length - ordinary.length;
  skippedFor.length += ordinary.length - words.length;
  return { words, skippedFor };
}

function readLine(line: string): { word: string; runsOn: boolean } | SkipReason | "blank" {
  const visible = line.trimStart().slice(0, ENOUGH_OF_A_LINE).replace(INVISIBLE, "").trim();
  if (COMMENT.test(visible) || COLUMN_HEADINGS.test(visible)) return "phrase";
  const entry = visible.replace(LEAD, "");
  if (entry === "") return "blank";
  const end = entry.search(WORD_END);
  const word = foldAccents(entry.slice(0, end).replace(/^'(.+)'$/, "$1"));
  return LETTERS.test(word) ? { word, runsOn: RUNS_ON.test(entry.slice(end)) } : "characters";
}

/** Capitals mark a name or an abbreviation only where the list does not write its ordinary words that way. */
function withoutNames(words: string[]): string[] {
  const lowerCase = words.filter((word) => LOWER_CASE.test(word));
  if (lowerCase.length === words.length) return words;
  const upperCase = words.filter((word) => UPPER_CASE.test(word));
  if (upperCase.length >= words.length / 2) return upperCase.concat(lowerCase);
  return lowerCase.length >= words.length / 10 ? lowerCase : words;
}

/** Whether the words stand side by side, where all but the first would pass for a definition. */
export function isAllOnOneLine(text: string): boolean {
  const line = text.trim();
  return !LINE_BREAKS.test(line) && /\p{L}[\s,;|"']{1,8}\p{L}{2}/u.test(line);
}
