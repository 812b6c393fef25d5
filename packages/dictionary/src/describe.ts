import { A_TO_Z, alphabetOf, counted, listOf, printable, quote } from "@gridplay/core";
import type { Dictionary, Skipped, SkipReason } from "./dictionary.ts";
import { findLanguage, OTHER_LANGUAGE } from "./languages.ts";
import { BUILT_IN_NAME, PLAYABLE_LENGTH } from "./spelling.ts";

/** What a front end calls the ways to set the reader's options. Each follows "use" in a sentence. */
export interface Controls {
  /** A puzzle needs none, as it keeps them always. */
  readonly keepCapitals?: string;
  readonly language: string;
}

/** The label of the page's setting for `keepCapitals`. */
export const KEEP_CAPITALS_LABEL = "Keep capitalised words";

const FLAGS: Controls = { keepCapitals: "--keep-capitals", language: "--language" };

/** Nobody misses single lines among so many, so one example will do. */
const MANY_LINES = 100;

const REASONS: readonly (readonly [reason: SkipReason, one: string, many: string])[] = [
  ["length", `word not of ${PLAYABLE_LENGTH}`, `words not of ${PLAYABLE_LENGTH}`],
  ["name", "name or abbreviation", "names or abbreviations"],
  ["characters", "with a character that is no tile", "with characters that are no tiles"],
  ["encoding", "not saved as UTF-8", "not saved as UTF-8"],
  ["phrase", "heading, comment or phrase", "headings, comments or phrases"],
  ["repeat", "repeat", "repeats"],
];

/** The skipped lines by reason, with examples, in brackets. */
export function describeSkipped(skipped: Skipped): string {
  const parts = REASONS.flatMap(([reason, one, many]) => {
    const lines = skipped[reason];
    if (lines === undefined) return [];
    const examples = lines.count > MANY_LINES ? lines.examples.slice(0, 1) : lines.examples;
    return `${counted(lines.count, one, many)}: ${examples.map(quote).join(", ")}`;
  });
  return parts.length === 0 ? "" : ` (${parts.join("; ")})`;
}

function describeLanguage({ language: code, tiles }: Dictionary): string {
  const language = findLanguage(code) ?? OTHER_LANGUAGE;
  const start =
    language === OTHER_LANGUAGE
      ? "It fits no language that Gridplay knows"
      : `It is taken for ${language.name}`;
  const letters = [...alphabetOf(tiles)];
  const others = letters.filter((letter) => !A_TO_Z.includes(letter));
  if (others.length === 0) return start;
  if (others.length === letters.length) return `${start}, with the tiles ${letters[0]} to ${letters.at(-1)}`;
  return `${start}, with ${others.length === 1 ? "a tile" : "tiles"} for ${listOf(others)}`;
}

/** How many words were taken, what was skipped and why, the language, and how to change these. */
export function describeDictionary(dictionary: Dictionary, controls: Controls = FLAGS): string {
  const { name, trie, skipped, meanings, warnings } = dictionary;
  const source = name === BUILT_IN_NAME ? `the ${BUILT_IN_NAME} list` : `"${printable(name)}"`;
  const lines = Object.values(skipped).reduce((sum, { count }) => sum + count, 0);
  const skips = lines === 0 ? "none" : lines.toLocaleString("en") + describeSkipped(skipped);
  return [
    `Took ${counted(trie.size, "word")} from ${source} and skipped ${skips}.`,
    meanings.size > 0 && `It gives ${counted(meanings.size, "meaning")}.`,
    `${describeLanguage(dictionary)}; to choose the language, use ${controls.language}.`,
    skipped.name && `To keep words with capitals, use ${controls.keepCapitals}.`,
    ...warnings,
  ]
    .filter(Boolean)
    .join(" ");
}
