import { A_TO_Z, alphabetOf, ENGLISH_TILES, spell, type Tiles, type WordList } from "@gridplay/core";
import { BUILT_IN_NAME } from "./spelling.ts";
import { Trie } from "./trie.ts";

const MOST_EXAMPLES = 3;

/** Why a line of a word list gave no word. */
export type SkipReason = "length" | "name" | "characters" | "encoding" | "phrase" | "repeat";

/** The lines that gave no word, those without a letter aside: for each reason, how many, and the first few. */
export type Skipped = Partial<Record<SkipReason, { count: number; readonly examples: string[] }>>;

/** The words of a list that can score, which are those of 4 to 8 letters: all that games need of it. */
export interface PlayableList extends WordList {
  /** A fingerprint of the words, the same however the list was saved. Games remember it. */
  readonly id: string;
  readonly trie: Trie;
  /** The list's own definitions, by the word in capitals. */
  readonly meanings: ReadonlyMap<string, string>;
  /** Whether the word can score. Its case does not matter, nor an accent that makes no other tile. */
  has(word: string): boolean;
}

/** A {@link PlayableList} as JSON, in which a copy is kept. Stores hold it, so it may only gain optional fields. */
export interface PackedList {
  readonly name: string;
  readonly language: string;
  readonly tiles: Tiles;
  /** One to a line. */
  readonly words: string;
  readonly meanings: readonly (readonly [word: string, meaning: string])[];
}

/** A list that has just been read, with an account of what was left out. */
export interface Dictionary extends PlayableList {
  /** Its first line, if that is a title such as "Week 12". */
  readonly title?: string | undefined;
  readonly skipped: Skipped;
  /** Sentences on what may have been misread, and on how to mend it. */
  readonly warnings: readonly string[];
}

export function skip(skipped: Skipped, reason: SkipReason, text: string): void {
  skipped[reason] ??= { count: 0, examples: [] };
  const lines = skipped[reason];
  if (lines.count++ < MOST_EXAMPLES) lines.examples.push(text);
}

export function playableList(
  { name, language, tiles }: Pick<PlayableList, "name" | "language" | "tiles">,
  trie: Trie,
  meanings: ReadonlyMap<string, string>,
): PlayableList {
  return {
    id: fingerprint(trie),
    name,
    language,
    tiles,
    trie,
    meanings,
    has: (word) => trie.has(word) || (/[^A-Z]/.test(word) && trie.has(spell(word, trie.alphabet))),
    words: (longest) => trie.words(longest),
  };
}

/** The form in which a copy of a list is kept. */
export function packDictionary({ name, language, tiles, trie, meanings }: PlayableList): PackedList {
  return { name, language, tiles, words: [...trie.words()].join("\n"), meanings: [...meanings] };
}

/** The list that was packed. It may throw on a damaged copy, or give another `id`. */
export function unpackDictionary(packed: PackedList): PlayableList {
  const trie = Trie.fromWords(packed.words.split("\n"), alphabetOf(packed.tiles));
  return playableList(packed, trie, new Map(packed.meanings));
}

/** The built-in dictionary, from a trie of its words that was made earlier. */
export function builtInDictionary(trie: Trie): Dictionary {
  const list = playableList({ name: BUILT_IN_NAME, language: "en", tiles: ENGLISH_TILES }, trie, new Map());
  return { ...list, skipped: {}, warnings: [] };
}

/**
 * Hashes the trie, whose layout depends on nothing but its words. Saved games hold the result, so a change
 * here or in the layout would part them all from their word lists: a test pins it.
 */
function fingerprint(trie: Trie): string {
  const { nodes, alphabet } = trie.toData();
  let hash = 0x811c9dc5;
  if (alphabet !== A_TO_Z)
    for (const letter of alphabet) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1);
  for (let at = 0; at < nodes.length; at++) {
    hash = Math.imul(hash ^ (nodes[at] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
