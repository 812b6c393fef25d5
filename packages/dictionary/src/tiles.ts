import { BAG_SIZE, inCapitals, type Tiles } from "@gridplay/core";

/** A letter that is rarer than this would only block a rack. */
const LEAST_SHARE = 1 / 10_000;

/** The letters that some words use, for a list that fits no language. An accented letter follows its plain one. */
export function alphabetUsedBy(words: readonly string[]): string {
  const written = [...new Set(words.join(""))].join("");
  // Where ı is written, i has a capital of its own.
  const capitals = inCapitals(written, /[ıİ]/.test(written) ? "İ" : "");
  const letters = [...new Set(capitals.match(/\p{L}/gu))].filter((letter) => letter.length === 1);
  return letters.sort((one, other) => (one.normalize("NFD") < other.normalize("NFD") ? -1 : 1)).join("");
}

/** A curve that is fitted to the English values: 1 from a share of 4%, and 10 below 0.17%. */
function valueAt(share: number): number {
  return Math.max(1, Math.min(10, Math.round(2.5 * Math.log(0.075 / share))));
}

/** Tiles whose counts and values follow from how often each letter occurs in some words. */
export function tilesFor(words: readonly string[], alphabet: string): Tiles {
  const text = words.join("");
  const uses = new Uint32Array(2 ** 16);
  for (let at = 0; at < text.length; at++) uses[text.charCodeAt(at)] = (uses[text.charCodeAt(at)] ?? 0) + 1;
  const tiles = Array.from(alphabet, (letter) => {
    const share = (uses[letter.charCodeAt(0)] ?? 0) / text.length;
    return { letter, share, count: share < LEAST_SHARE ? 0 : 1 };
  });
  // Each further tile goes to the letter that is furthest below its share of the bag.
  const lack = ({ share, count }: (typeof tiles)[number]): number => share * BAG_SIZE - count;
  for (let dealt = tiles.filter(({ count }) => count > 0).length; dealt < BAG_SIZE; dealt++)
    tiles.reduce((one, other) => (lack(other) > lack(one) ? other : one)).count++;
  return tiles.map(({ letter, share, count }) => ({ letter, count, value: valueAt(share) }));
}
