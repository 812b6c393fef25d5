import type { Board, MyScrabbleView } from "@gridplay/core";
import type { Trie } from "@gridplay/dictionary";
import { type Placing, ScoringBoard } from "./scoring-board.ts";
import { Tails } from "./tails.ts";

/** The words that the computer knows. */
export interface Vocabulary {
  /** The list in use: only these words score. */
  readonly words: Trie;
  /** What `easy` knows. */
  readonly common: Trie;
  /** What `normal` knows. */
  readonly everyday: Trie;
}

/** Below this share of the smaller list, two lists have too few words in common to play with. */
const LEAST_OVERLAP = 0.1;

const tailsByLists = new WeakMap<Trie, WeakMap<Trie, Tails>>();

function overlaps(words: Trie, known: Trie): boolean {
  let missing = Math.max(1, LEAST_OVERLAP * Math.min(words.size, known.size));
  for (const word of known.words()) if (words.has(word) && --missing <= 0) return true;
  return false;
}

/**
 * The words in use that are also in one of the vocabulary's lists. A player's own list may be of another language
 * or all rare words; a level that would know next to none of it knows all of it, so that there is still a game.
 */
export function tailsOf(vocabulary: Vocabulary, list: keyof Vocabulary = "words"): Tails {
  const { words, [list]: known } = vocabulary;
  const byKnown = tailsByLists.get(words) ?? new WeakMap<Trie, Tails>();
  const tails =
    byKnown.get(known) ??
    (known !== words && overlaps(words, known) ? new Tails(words, known) : new Tails(words));
  tailsByLists.set(words, byKnown.set(known, tails));
  return tails;
}

/** The words that score, and those of them that a level or the coach keeps to. */
export interface KnownWords {
  readonly words: Trie;
  readonly all: Tails;
  readonly known: Tails;
}

/** The words of one of the vocabulary's lists. */
export function knownWords(vocabulary: Vocabulary, list: keyof Vocabulary): KnownWords {
  return { words: vocabulary.words, all: tailsOf(vocabulary), known: tailsOf(vocabulary, list) };
}

/** The words that a game's settings leave to `hard`, `expert` and the coach. */
export function allowedWords(vocabulary: Vocabulary, { settings }: MyScrabbleView): KnownWords {
  return knownWords(vocabulary, settings.vocabulary === "everyday" ? "everyday" : "words");
}

/**
 * A test of whether a move on this board scores known words only. The longest word of a direction is the one that
 * scores, so a move has no other words exactly if it scores as much among the known ones as among all.
 */
export function keepsTo({ all, known }: KnownWords, board: Board): (placing: Placing) => boolean {
  if (known === all) return () => true;
  const [real, seen] = [new ScoringBoard(board, all), new ScoringBoard(board, known)];
  return ({ cell, letter }) => real.points(cell, letter) === seen.points(cell, letter);
}
