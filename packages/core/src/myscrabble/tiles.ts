import * as z from "zod/mini";
import type { Random } from "../random.ts";
import { between, doc, type Infer, listUpTo, named } from "../schema.ts";

/** How many letters a player holds when racks are in use. */
export const RACK_SIZE = 7;
/** How many tiles a game has, in any language. */
export const BAG_SIZE = 98;
/** The most letters that an alphabet may have. */
export const MOST_LETTERS = 52;
/** The English alphabet. */
export const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Latin, Greek and Cyrillic vowels, without their accents. */
const VOWELS = "AEIOUÆØŒΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ";
/** A balanced rack has at least this many vowels, and as many consonants. */
const LEAST_OF_A_KIND = 2;

/** One letter. It is one UTF-16 unit, so that boards and racks can be plain strings. */
export const letterSchema = z.string().check(z.regex(/^\p{L}$/u), z.maxLength(1));

/** A game's letters, in the order of their alphabet. */
export const tilesSchema = named(
  "Tiles",
  "A word game's letters, in the order of their alphabet. They come from its word list.",
  listUpTo(
    MOST_LETTERS,
    z.object({
      letter: letterSchema,
      count: doc(between(0, BAG_SIZE), "How many of the 98 tiles have it."),
      value: doc(between(1, 10), "What it scores."),
    }),
  ),
);
export type Tiles = Infer<typeof tilesSchema>;

const ENGLISH_COUNTS = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];
const ENGLISH_VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

/** The English tiles, without blanks. */
export const ENGLISH_TILES: Tiles = [...A_TO_Z].map((letter, index) => ({
  letter,
  count: ENGLISH_COUNTS[index] ?? 0,
  value: ENGLISH_VALUES[index] ?? 0,
}));

/** The letters of some tiles, each once. */
export function alphabetOf(tiles: Tiles): string {
  return tiles.map(({ letter }) => letter).join("");
}

/** Every tile, in alphabetical order. */
export function bagOf(tiles: Tiles): string[] {
  return tiles.flatMap(({ letter, count }) => [...letter.repeat(count)]);
}

/** Each value, the lowest first, with the letters that are worth it. */
export function lettersByValue(tiles: Tiles): [value: number, letters: string][] {
  const values = [...new Set(tiles.map(({ value }) => value))].sort((a, b) => a - b);
  return values.map((value) => [value, alphabetOf(tiles.filter((tile) => tile.value === value))]);
}

/** Whether a capital is a vowel. Й only looks like one with an accent. */
export function isVowel(letter: string): boolean {
  return letter !== "Й" && VOWELS.includes(letter.normalize("NFD").charAt(0));
}

/** A word's score, in any letter case: with a game's tiles if one is given, such as a view, and else with the English. */
export function calculateScore(
  word: string,
  { tiles = ENGLISH_TILES }: { readonly tiles?: Tiles } = {},
): number {
  let score = 0;
  for (const letter of word.toUpperCase()) score += tiles.find((tile) => tile.letter === letter)?.value ?? 0;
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
  const vowels = [...rack].filter(isVowel).length;
  const room = RACK_SIZE - rack.length;
  const fitting = bag.filter((tile) => {
    const ofOtherKind = isVowel(tile) ? rack.length - vowels : vowels;
    return ofOtherKind + room > LEAST_OF_A_KIND;
  });
  return fitting.length > 0 ? fitting : bag;
}

/** The tiles that fill a rack up from a bag. */
export function drawFromBag(rack: string, bag: readonly string[], random: Random, balanced: boolean): string {
  let drawn = "";
  while (rack.length + drawn.length < RACK_SIZE) {
    const left = tilesWithout(bag, drawn);
    drawn += random.pick(balanced ? balancedChoice(rack + drawn, left) : left);
  }
  return drawn;
}
