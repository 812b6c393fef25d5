import * as z from "zod/mini";
import { accept, type Result, refuse } from "./result.ts";
import { foldCase, printable, quote } from "./text.ts";

/** A place at a game. Seat 0 made the game and moves first. */
export type Seat = 0 | 1;

/** One thing for each seat. */
export type Pair<T> = readonly [T, T];

/** Both seats, in order. */
export const SEATS: Pair<Seat> = [0, 1];

/** A {@link Seat}. */
export const seatSchema = z.literal(SEATS);

/** The most characters in a player's or a pattern's name. */
export const MAX_NAME_LENGTH = 32;

/** White space, and the characters that are drawn as nothing or as a blank. */
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** The seat across the table. */
export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Makes a value for each seat. */
export function perSeat<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

/** A pair with the value of one seat replaced. */
export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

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
  const start = [...name].slice(0, MAX_NAME_LENGTH - suffix.length).join("");
  return start.trim() + suffix;
}

/** The players' names as they are shown: one that cannot be seen is replaced, and of two alike the second is numbered. */
export function tellApart(names: Pair<string>): Pair<string> {
  const [first, second] = perSeat((seat) =>
    visibleName(names[seat]) === "" ? `Player ${seat + 1}` : names[seat],
  );
  const differs = (name: string): boolean => visibleName(name) !== visibleName(first);
  // A long name that ends in (2) already would be the same again.
  return [first, [second, numbered(second, 2)].find(differs) ?? numbered(second, 3)];
}
