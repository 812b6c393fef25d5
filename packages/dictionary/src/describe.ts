import { quote } from "./errors.ts";
import { PLAYABLE_LENGTH } from "./spelling.ts";
import type { LineCount, SkipReason, WordList } from "./word-list.ts";

/** The label of the page's setting for `keepCapitals`. */
export const KEEP_CAPITALS_LABEL = "Keep capitalised words";

const REASONS: readonly (readonly [reason: SkipReason, one: string, many: string])[] = [
  ["length", `word not of ${PLAYABLE_LENGTH}`, `words not of ${PLAYABLE_LENGTH}`],
  ["name", "name or abbreviation", "names or abbreviations"],
  ["characters", "with a character other than A to Z", "with characters other than A to Z"],
  ["phrase", "heading or comment", "headings or comments"],
  ["repeat", "repeat", "repeats"],
];

export function countOf(count: number, one: string, many: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** The skipped lines by reason, with examples, in brackets. */
export function explainSkipped(
  counts: Readonly<Record<SkipReason, number>>,
  examples: Readonly<Partial<Record<SkipReason, readonly string[]>>> = {},
): string {
  const parts = REASONS.filter(([reason]) => counts[reason] > 0).map(([reason, one, many]) =>
    [countOf(counts[reason], one, many), examples[reason]?.map(quote).join(", ")].filter(Boolean).join(": "),
  );
  return parts.length === 0 ? "" : ` (${parts.join("; ")})`;
}

/** A sentence for each way in which the list may hold more words than were taken, with what to do. */
export function warningsOf({ skipped, remarks }: WordList): string[] {
  const lines = ({ count, examples: [first = ""] }: LineCount): string =>
    `${countOf(count, "line", "lines")}, such as ${quote(first)}`;
  const { moreWords, affixFlags, otherEncoding } = remarks;
  // Formatting the first number is slow, and most lists need no warning.
  if ([skipped.name, moreWords, affixFlags, otherEncoding].every(({ count }) => count === 0)) return [];
  const warnings: [LineCount, string][] = [
    [
      skipped.name,
      `To keep words with capitals, give --keep-capitals, or on the page turn on "${KEEP_CAPITALS_LABEL}".`,
    ],
    [moreWords, `Only the first word was read on ${lines(moreWords)}.`],
    [
      affixFlags,
      `Hunspell's endings are not expanded on ${lines(affixFlags)}, so plurals and other forms are missing. Expand the list first, as with unmunch.`,
    ],
    [otherEncoding, `Accents could not be read on ${lines(otherEncoding)}. Save the list in UTF-8.`],
  ];
  return warnings.filter(([{ count }]) => count > 0).map(([, warning]) => warning);
}
