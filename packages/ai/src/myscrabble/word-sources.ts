import { alphabetOf, carriedWords, ENGLISH_TILES, isEnglish, type MyScrabbleView } from "@gridplay/core";
import { isBuiltIn, Trie } from "@gridplay/dictionary/base";
import { type BuiltInLists, ungraded, type Vocabulary } from "./vocabulary.ts";

/** Where a computer gets its words. Both are asked for each move, so they should keep what they load. */
export interface WordSources {
  readonly builtIn: () => Promise<BuiltInLists>;
  /** Any other list, by its id. */
  readonly ownList?: ((id: string) => Promise<Trie | undefined>) | undefined;
}

const verdicts = new WeakMap<Trie, boolean>();

/** An English list that lacks most of the common words is one of a subject, or of a class. */
function isGeneral(words: Trie, common: Trie): boolean {
  const verdict =
    verdicts.get(words) ?? 2 * [...common.words()].filter((word) => words.has(word)).length >= common.size;
  verdicts.set(words, verdict);
  return verdict;
}

/** The built-in words, with the English tiles. */
export async function builtInWords({ builtIn }: WordSources): Promise<Vocabulary> {
  return { ...(await builtIn()), tiles: ENGLISH_TILES };
}

/** The words of a game. Only for general English is it known which of them are common or everyday ones. */
export async function wordsOfGame(
  { wordList, tiles }: Pick<MyScrabbleView, "wordList" | "tiles">,
  sources: WordSources,
): Promise<Vocabulary> {
  const carried = carriedWords(wordList);
  if (carried) return ungraded(Trie.fromWords(carried, alphabetOf(tiles)), tiles);
  const own = isBuiltIn(wordList.id) ? undefined : await sources.ownList?.(wordList.id);
  if (own === undefined) return builtInWords(sources);
  if (!isEnglish(wordList)) return ungraded(own, tiles, wordList.language);
  const english = await builtInWords(sources);
  return isGeneral(own, english.common) ? { ...english, words: own } : ungraded(own, tiles);
}
