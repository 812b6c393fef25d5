import type { Random } from "../random.ts";
import { accept, type Result, refuse } from "../result.ts";
import { quote } from "../text.ts";

/** How many letters a player holds when racks are in use. */
export const RACK_SIZE = 7;

const VOWELS = "AEIOU";
/** A balanced rack has at least this many vowels, and as many consonants. */
const LEAST_OF_A_KIND = 2;

/** Each value, with the letters that are worth it. */
export const LETTERS_BY_VALUE: readonly (readonly [value: number, letters: string])[] = [
  [1, "AEILNORSTU"],
  [2, "DG"],
  [3, "BCMP"],
  [4, "FHVWY"],
  [5, "K"],
  [8, "JX"],
  [10, "QZ"],
];

const LETTERS_BY_COUNT: readonly (readonly [count: number, letters: string])[] = [
  [12, "E"],
  [9, "AI"],
  [8, "O"],
  [6, "NRT"],
  [4, "DLSU"],
  [3, "G"],
  [2, "BCFHMPVWY"],
  [1, "JKQXZ"],
];

const VALUES = new Map(
  LETTERS_BY_VALUE.flatMap(([value, letters]) => [...letters].map((letter) => [letter, value])),
);

/** The 98 English tiles, without blanks, in alphabetical order. */
export const TILES: readonly string[] = LETTERS_BY_COUNT.flatMap(([count, letters]) => [
  ...letters.repeat(count),
]).sort();

/** A word's score from the table of values, in any letter case. */
export function calculateScore(word: string): number {
  let score = 0;
  for (const letter of word.toUpperCase()) score += VALUES.get(letter) ?? 0;
  return score;
}

/** Some tiles less one copy of each of `letters`. */
export function tilesWithout(tiles: Iterable<string>, letters: Iterable<string>): string[] {
  const left = [...tiles];
  for (const letter of letters) {
    const index = left.indexOf(letter);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** The tiles that a balanced rack can draw next: the kind that it lacks once it has room for no other, while any are left. */
export function balancedChoice(rack: string, bag: readonly string[]): readonly string[] {
  const vowels = [...rack].filter((letter) => VOWELS.includes(letter)).length;
  const room = RACK_SIZE - rack.length;
  const fitting = bag.filter((tile) => {
    const ofOtherKind = VOWELS.includes(tile) ? rack.length - vowels : vowels;
    return ofOtherKind + room > LEAST_OF_A_KIND;
  });
  return fitting.length > 0 ? fitting : bag;
}

/** The tiles that fill a rack up from a bag. */
export function drawFromBag(
  rack: string,
  bag: readonly string[],
  random: Random,
  isBalanced: boolean,
): string {
  let drawn = "";
  while (rack.length + drawn.length < RACK_SIZE) {
    const left = tilesWithout(bag, drawn);
    drawn += random.pick(isBalanced ? balancedChoice(rack + drawn, left) : left);
  }
  return drawn;
}

/** Reads one letter from A to Z, in either case. With a rack, it must be on it. */
export function parseLetter(text: string, rack?: string): Result<string> {
  if (!/^[a-zA-Z]$/.test(text))
    return refuse("bad-letter", `${quote(text)} is not a letter. Give one letter, A to Z.`);
  const letter = text.toUpperCase();
  if (rack === undefined || rack.includes(letter)) return accept(letter);
  return refuse("not-on-rack", `${letter} is not on your rack. Choose one of ${[...rack].join(" ")}.`);
}
