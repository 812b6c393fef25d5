import { type BattleshipView, listOf, RULE_SETS } from "@gridplay/core";
import { LENGTHS } from "./positions.ts";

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
  if (!RULE_SETS[settings.rules].mayTouch)
    refuse(`by ${settings.rules} rules: it counts on ships that may touch`);
  const odd = fleet.find(({ length }) => !LENGTHS.some((known) => known === length));
  if (odd) refuse(`with a ship of length ${odd.length}: it knows ${listOf(LENGTHS)}`);
}
