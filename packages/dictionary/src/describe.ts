import { A_TO_Z, alphabetOf, listOf } from "@gridplay/core";
import type { Dictionary, SkipReason } from "./dictionary.ts";
import { quote } from "./errors.ts";
import { findLanguage, OTHER_LANGUAGE } from "./languages.ts";
import { BUILT_IN_NAME, PLAYABLE_LENGTH } from "./spelling.ts";

/** What a front end calls the ways to set the reader's options. Each follows "use" in a sentence. */
export interface Controls {
  readonly keepCapitals: string;
  readonly language: string;
}

const FLAGS: Controls = { keepCapitals: "--keep-capitals", language: "--language" };

const REASONS: readonly (readonly [reason: SkipReason, one: string, many: string])[] = [
  ["length", `word not of ${PLAYABLE_LENGTH}`, `words not of ${PLAYABLE_LENGTH}`],
  ["name", "name or abbreviation", "names or abbreviations"],
  ["characters", "with a character that is no tile", "with characters that are no tiles"],
  ["phrase", "heading, comment or phrase", "headings, comments or phrases"],
  ["repeat", "repeat", "repeats"],
];

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** The skipped lines by reason, with examples, in brackets. */
export function explainSkipped({
  skippedFor,
  examples,
}: Pick<Dictionary, "skippedFor" | "examples">): string {
  const parts = REASONS.filter(([reason]) => skippedFor[reason] > 0).map(([reason, one, many]) =>
    [countOf(skippedFor[reason], one, many), examples[reason]?.map(quote).join(", ")]
      .filter(Boolean)
      .join(": "),
  );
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
  const { name, taken, skipped, skippedFor, meanings, warnings } = dictionary;
  const source = name === BUILT_IN_NAME ? `the ${BUILT_IN_NAME} list` : quote(name);
  const skips = skipped === 0 ? "none" : skipped.toLocaleString("en") + explainSkipped(dictionary);
  return [
    `Took ${countOf(taken, "word")} from ${source} and skipped ${skips}.`,
    meanings.size > 0 && `It gives ${countOf(meanings.size, "meaning")}.`,
    `${describeLanguage(dictionary)}; to choose the language, use ${controls.language}.`,
    skippedFor.name > 0 && `To keep words with capitals, use ${controls.keepCapitals}.`,
    ...warnings,
  ]
    .filter(Boolean)
    .join(" ");
}
