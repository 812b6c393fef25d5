import {
  didYouMean,
  foldWidth,
  layoutAdvice,
  type MyScrabbleView,
  parseLetter,
  type Result,
} from "@gridplay/core";

/** Splits `b`, `b 47` or `47 b` into a letter that may be played and the text of its square. */
export function parseTurn(
  line: string,
  view: MyScrabbleView,
  commandWords: readonly string[],
): Result<{ letter: string; square?: string }> {
  const letterFirst = foldWidth(line)
    .trim()
    .replace(/^(\d[\s,]?\d)[\s,]*(\p{L})$/u, "$2 $1");
  const [, first = "", square = ""] = /^(\p{L}[\p{L}\p{M}]*)[\s,]*(.*)$/su.exec(letterFirst) ?? [];
  const letter = parseLetter(first || line.trim(), view.racks?.[view.seat]);
  if (letter.ok) return { ok: true, value: { letter: letter.value, square: square || undefined } };
  if (letter.code !== "bad-letter") return letter;
  const guess = first.length > 2 ? didYouMean(first, commandWords) : layoutAdvice(first);
  const fault = line.trim() === "" ? "Give one letter, A to Z." : letter.message;
  return { ...letter, message: `${fault}${guess || " Its square can follow: b 47."}` };
}
