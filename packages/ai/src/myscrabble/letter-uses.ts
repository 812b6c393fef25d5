import { ENGLISH_TILES, SHORTEST_WORD } from "@gridplay/core";
import type { Trie } from "@gridplay/dictionary/base";
import { countLetters } from "./letters.ts";
import type { Vocabulary } from "./vocabulary.ts";

const MOST_USE = 2;

/** A Q is worth being rid of. */
const ENGLISH_BY_USE: readonly (readonly [points: number, letters: string])[] = [
  [MOST_USE, "S"],
  [1.5, "BFHMP"],
  [1.25, "CDGTW"],
  [1, "ALR"],
  [0.75, "EJKNOVYZ"],
  [0.25, "IU"],
  [0, "X"],
  [-0.5, "Q"],
];

const ENGLISH_USES = Float64Array.from(
  ENGLISH_TILES,
  ({ letter }) => ENGLISH_BY_USE.find(([, letters]) => letters.includes(letter))?.[0] ?? 0,
);

const usesByList = new WeakMap<Trie, Float64Array>();

/** By letter: what it is worth, in points, to go on holding it. That is most for those that start many short words. */
export function usesOf({ words, tiles }: Vocabulary): Float64Array {
  const isEnglish = ENGLISH_TILES.every(
    ({ letter, value }, index) => tiles[index]?.letter === letter && tiles[index].value === value,
  );
  if (isEnglish && tiles.length === ENGLISH_TILES.length) return ENGLISH_USES;
  let uses = usesByList.get(words);
  if (uses === undefined) {
    const counts = countLetters(
      Array.from(words.words(SHORTEST_WORD), (word) => word.charAt(0)),
      tiles,
    );
    uses = Float64Array.from(counts, (count) => (MOST_USE * count) / Math.max(1, ...counts));
    usesByList.set(words, uses);
  }
  return uses;
}
