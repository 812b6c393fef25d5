import { accept, type Result, refuse } from "./result.ts";
import { type Pair, perSeat } from "./seat.ts";
import { foldCase, printable, quote } from "./text.ts";

/** The most characters in a player's or a pattern's name. */
export const MAX_NAME_LENGTH = 32;

/** White space, and the characters that are drawn as nothing or as a blank. */
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A player's or a pattern's name, tidied. */
export function parseName(text: string): Result<string> {
  const name = printable(text).trim();
  const length = [...name].length;
  if (length >= 1 && length <= MAX_NAME_LENGTH) return accept(name);
  return refuse("bad-name", `A name has 1 to ${MAX_NAME_LENGTH} characters; ${quote(name)} has ${length}.`);
}

/** A name as it looks, so that two which cannot be told apart are equal. */
export function visibleName(name: string): string {
  return foldCase(name.replace(UNSEEN, "").normalize("NFKC"));
}

/** A name with a number after it, such as `Ann (2)`, cut to fit. */
export function numbered(name: string, number: number): string {
  const suffix = ` (${number})`;
  return (
    [...name]
      .slice(0, MAX_NAME_LENGTH - suffix.length)
      .join("")
      .trim() + suffix
  );
}

/** The players' names as they are shown: one that cannot be seen is replaced, and of two alike the second is numbered. */
export function tellApart(names: Pair<string>): Pair<string> {
  const [first, second] = perSeat((seat) =>
    visibleName(names[seat]) === "" ? `Player ${seat + 1}` : names[seat],
  );
  // A long name that ends in (2) already would be the same again.
  return [
    first,
    [second, numbered(second, 2)].find((name) => visibleName(name) !== visibleName(first)) ??
      numbered(second, 3),
  ];
}
