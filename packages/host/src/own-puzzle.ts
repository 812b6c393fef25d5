import type { Computer } from "@gridplay/ai";
import {
  createRandom,
  LONGEST_PUZZLE_CODE,
  LONGEST_PUZZLE_MEANING,
  newSecret,
  shortened,
} from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary/base";
import { formatPuzzleCode, LONGEST_PUZZLE_NAME, unwrapOrRefuse } from "@gridplay/protocol";

export { readPuzzleCode } from "@gridplay/protocol";

/** Of a longer list, the maker gets about this many words, drawn by chance. */
const MOST_WORDS = 400;
/** How much shorter the meanings get each time that a code is too long. */
const MEANING_STEP = 10;

/** The code of a new puzzle from a list's words, named after the list. Throws a `HostError` that says what the list lacks. */
export async function makeOwnPuzzle(
  list: Dictionary,
  computer: Pick<Computer, "ownPuzzle">,
  seed: string = newSecret(),
): Promise<string> {
  const { language, tiles, meanings, trie } = list;
  const random = createRandom(seed, "words");
  const offered = [...list.words()].filter(() => random.below(trie.size) < MOST_WORDS);
  const puzzle = unwrapOrRefuse(await computer.ownPuzzle(offered, tiles, seed));
  const name = shortened(list.title ?? list.name.replace(/\.(txt|csv|tsv|dic)$/i, ""), LONGEST_PUZZLE_NAME);
  for (let length = LONGEST_PUZZLE_MEANING; ; length -= MEANING_STEP) {
    const words = puzzle.words.map((word) => ({
      word,
      meaning: shortened(meanings.get(word) ?? "", length),
    }));
    const code = formatPuzzleCode({ ...puzzle, name, language, tiles, words });
    if (code.length <= LONGEST_PUZZLE_CODE || length === 0) return code;
  }
}
