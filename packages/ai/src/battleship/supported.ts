import { type BattleshipView, listOf } from "@gridplay/core";
import { ALL_LENGTHS } from "./positions.ts";

/** `OpenCells` keeps each count of positions in a byte, and has a table entry for every row of this length. */
export const LARGEST_SIZE = 10;

function refuse(what: string): never {
  throw new RangeError(`The computer cannot play ${what}.`);
}

export function checkSize(size: number): void {
  if (size > LARGEST_SIZE) refuse(`on a map of size ${size}: its largest is ${LARGEST_SIZE}`);
}

/** Throws for a game in which the computer's counts would be wrong without any sign of it. */
export function checkSupported({ settings, fleet }: BattleshipView): void {
  checkSize(settings.size);
  const odd = fleet.find(({ length }) => !ALL_LENGTHS.some((known) => known === length));
  if (odd) refuse(`with a ship of length ${odd.length}: it knows ${listOf(ALL_LENGTHS)}`);
}
