import { distance } from "fastest-levenshtein";

const LONGEST_QUOTE = 24;

/** Control characters, broken surrogates, line separators, and marks that reorder the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** People's text without the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, " ").replace(UNPRINTABLE, "");
}

/** The form in which texts are compared when letter case does not count. */
export function foldCase(text: string): string {
  return text.toUpperCase().toLowerCase().normalize("NFC");
}

/** A text with the full-width characters of an input method as the ordinary ones: `ｂ４` is `b4`. Not for names. */
export function foldWidth(text: string): string {
  return text.normalize("NFKC");
}

/** The form in which a typed command or cell is recognised. */
export function foldKeyword(text: string): string {
  return foldCase(foldWidth(text)).trim();
}

/** A sentence with a space before it if a text has letters of another script, which can look like ours; or nothing. */
export function layoutAdvice(typed: string): string {
  return /(?!\p{Script=Latin})\p{L}/u.test(typed) ? " Switch your keyboard's layout to Latin letters." : "";
}

/** What someone typed, in quotes, made short and safe enough for a message. */
export function quote(text: string): string {
  const characters = [...printable(text).trim()];
  const ellipsis = characters.length > LONGEST_QUOTE ? "..." : "";
  return `"${characters.slice(0, LONGEST_QUOTE).join("")}${ellipsis}"`;
}

/** People's text, cut at the end of a word if it is longer than this. */
export function shortened(text: string, length: number): string {
  const whole = printable(text).trim();
  if (whole.length <= length) return whole;
  return length > 0 ? `${printable(whole.slice(0, length - 3)).replace(/\s+\S*$/, "")}...` : "";
}

/** `a, b and c`, or `a, b or c`. */
export function listOf(items: readonly (string | number)[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** `1 shot`, `2 shots`, `1,000 shots`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // The first use of a locale is slow, and start-up has only small counts.
  return `${count < 1000 ? count : count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** Two letters that have changed places are the commonest slip, so they count for less than any other. */
function editsBetween(typed: string, word: string): number {
  const edits = distance(typed, word);
  const sorted = (text: string): string => [...text].sort().join("");
  return edits === 2 && sorted(typed) === sorted(word) ? 0.5 : edits;
}

/** The word that a mistyped one was meant to be, if any is near enough. */
export function nearestWord<T extends string>(typed: string, words: readonly T[]): T | undefined {
  const text = foldCase(typed);
  let nearest: T | undefined;
  let least = text.length < 4 ? 2 : 3;
  for (const word of words) {
    const edits = editsBetween(text, foldCase(word));
    if (edits < least && edits < word.length - 1) [nearest, least] = [word, edits];
  }
  return nearest ?? words.find((word) => text.length >= 3 && foldCase(word).startsWith(text));
}

/** Sentences, each with a space before it, that offer the nearest word or the right keyboard; or nothing. */
export function didYouMean(typed: string, words: readonly string[]): string {
  const nearest = nearestWord(typed, words);
  const isLatin = words.length > 0 && layoutAdvice(words.join()) === "";
  return `${nearest === undefined ? "" : ` Did you mean ${nearest}?`}${isLatin ? layoutAdvice(typed) : ""}`;
}

/** `m:ss`, or `h:mm:ss` from an hour on. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (count: number): string => String(count % 60).padStart(2, "0");
  return minutes < 60
    ? `${minutes}:${pad(seconds)}`
    : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}

/** A length of time in its two largest units, such as `3 days` or `1 minute 30 seconds`. */
export function formatSeconds(seconds: number): string {
  const units = TIME_UNITS.filter(([, size]) => seconds >= size).slice(0, 2);
  let left = seconds;
  const parts = units.flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left %= size;
    return count > 0 ? counted(count, unit) : [];
  });
  return parts.join(" ") || "0 seconds";
}

/** An accuracy or a chance for display, such as `67%`. */
export function formatPercent(fraction: number | null, decimals = 0): string {
  return fraction === null ? "-" : `${(fraction * 100).toFixed(decimals)}%`;
}
