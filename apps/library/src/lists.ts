// The word lists behind the dictionaries that programs hold. Their tries are not part of the promise.
import { spell, type Tiles } from "@gridplay/core";
import { type PlayableList, Trie } from "@gridplay/dictionary/base";

/** The words that score in MyScrabble, which have 4 to 8 letters. */
export interface Dictionary {
  /** A fingerprint of the words. A view has it as `wordList.id`. */
  readonly id: string;
  /** A code such as `en`, or `und` for a list that fits no language. */
  readonly language: string;
  /** The letters, each with its count and its value. */
  readonly tiles: Tiles;
  /** How many words it has. */
  readonly size: number;
  /** Whether this word scores. Its case does not matter. */
  has(word: string): boolean;
  /** Whether any word begins with these letters. */
  hasPrefix(letters: string): boolean;
  /** Every word, in capitals and in the order of the alphabet. */
  words(): Iterable<string>;
}

const LISTS = new WeakMap<Dictionary, PlayableList>();

export function dictionaryOf(list: PlayableList): Dictionary {
  const { id, language, tiles, trie } = list;
  const dictionary: Dictionary = {
    id,
    language,
    tiles,
    size: trie.size,
    has: (word) => list.has(word),
    hasPrefix: (letters) => list.has(letters) || trie.lettersAfter(spell(letters, trie.alphabet)) > 0,
    words: () => trie.words(),
  };
  LISTS.set(dictionary, list);
  return dictionary;
}

export function wordListOf(dictionary: Dictionary | undefined): PlayableList {
  const list = dictionary && LISTS.get(dictionary);
  if (list) return list;
  throw new TypeError(
    'MyScrabble needs a dictionary: pass `await loadDictionary()`, from "gridplay/dictionary".',
  );
}

/** Each list is a module of its own, so that it needs no file system and a bundler can leave it until it is asked for. */
function onDemand(load: () => Promise<{ default: string }>): () => Promise<Trie> {
  let trie: Trie | undefined;
  return async () => {
    if (trie) return trie;
    const text = (await load()).default;
    trie ??= Trie.fromWords(text.trim().split(/\s+/));
    return trie;
  };
}

export const BUILT_IN = {
  words: onDemand(() => import("@gridplay/dictionary/words.txt")),
  common: onDemand(() => import("@gridplay/dictionary/common.txt")),
  everyday: onDemand(() => import("@gridplay/dictionary/everyday.txt")),
};
