import { foldAccents, hasPlayableLength, LONGEST_WORD } from "./spelling.ts";

/** Why a line of a word list gave no word. */
export type SkipReason = "length" | "name" | "characters" | "phrase" | "repeat";

/** The playable words of a list, repeats included, and a count of the lines that gave none. */
export interface WordList {
  readonly words: string[];
  readonly skippedFor: Record<SkipReason, number>;
}

const LINE = /[^\n\r\v\f\x85\u2028\u2029]+/g;
const LETTERS = /^[A-Za-z]+$/;
const INVISIBLE = /[\p{Cf}\cZ]/gu;
const COMMENT = /^(?:#|\/\/|sep=)/;
const COLUMN_HEADINGS = /^\W*words?\W+(?:count|freq|frequency|definition|meaning|score|rank|length)s?\b/i;
/** What may stand before a word: a number or a bullet, empty cells, an opening quote. */
const LEAD = /^(?:"?\d+[.):]?"?(?=[\s,;|])|[-*•](?=\s))?[\s,;|]*["“]?/;
const WORD_END = /[\s,;:|/=(["”]|$/;
/** After a word, only a space and more letters: a definition, or the rest of a phrase or title. */
const RUNS_ON = /^[ \xa0][\p{L}\p{N}]*\p{L}/u;
/** Far more than a word and its definition need. */
const LONGEST_LINE = 2000;

/** Finds the word on each line. What a line means can depend on how the rest of the list is written. */
export function parseWordList(text: string): WordList {
  const skippedFor = { length: 0, name: 0, characters: 0, phrase: 0, repeat: 0 };
  const alone: string[] = [];
  const runningOn: string[] = [];
  for (const line of text.match(LINE) ?? []) {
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
  if (line.length > LONGEST_LINE && line.trim().length > LONGEST_WORD) return "phrase";
  const visible = line.replace(INVISIBLE, "").trim();
  if (COMMENT.test(visible) || COLUMN_HEADINGS.test(visible)) return "phrase";
  const entry = visible.replace(LEAD, "");
  if (entry === "") return "blank";
  const end = entry.search(WORD_END);
  const word = foldAccents(entry.slice(0, end));
  return LETTERS.test(word) ? { word, runsOn: RUNS_ON.test(entry.slice(end)) } : "characters";
}

/** Capitals mark a name or an abbreviation only where the list does not write its ordinary words that way. */
function withoutNames(words: string[]): string[] {
  for (const ordinaryCase of [/^[a-z]+$/, /^[A-Z]+$/]) {
    const ordinary = words.filter((word) => ordinaryCase.test(word));
    if (ordinary.length * 3 >= words.length) return ordinary;
  }
  return words;
}
