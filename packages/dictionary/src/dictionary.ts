import { quote, WordListError } from "./errors.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "./spelling.ts";
import { Trie } from "./trie.ts";
import { isAllOnOneLine, parseWordList, type SkipReason } from "./word-list.ts";

/** The name of the word list that comes with the game. */
export const BUILT_IN_NAME = "built-in";

/** The words of a list that can score: those of 4 to 8 letters. */
export interface Dictionary {
  /** A fingerprint of the words, the same however the list was saved. Games remember it. */
  readonly id: string;
  readonly name: string;
  readonly trie: Trie;
  /** Whether the word can score, in either case. */
  has(word: string): boolean;
  /** How many different words it holds. */
  readonly taken: number;
  /** How many lines, blank ones aside, added no word. */
  readonly skipped: number;
  /** The skipped lines, counted by reason. */
  readonly skippedFor: Readonly<Record<SkipReason, number>>;
}

const PLAYABLE = `${SHORTEST_WORD} to ${LONGEST_WORD} letters`;
const ADVICE = `Give a plain text file with one word of ${PLAYABLE} on each line.`;

const REASONS: readonly (readonly [reason: SkipReason, one: string, many: string])[] = [
  ["length", `word not of ${PLAYABLE}`, `words not of ${PLAYABLE}`],
  ["name", "name or abbreviation", "names or abbreviations"],
  ["characters", "with a character other than A to Z", "with characters other than A to Z"],
  ["phrase", "heading or phrase", "headings or phrases"],
  ["repeat", "repeat", "repeats"],
];

/** Reads a word list from its text. Throws a `WordListError` if it cannot be played with. */
export function parseDictionary(text: string, name: string): Dictionary {
  if (text.trim() === "") throw new WordListError(name, `is empty. ${ADVICE}`);
  if (isAllOnOneLine(text)) throw new WordListError(name, `has all its words on one line. ${ADVICE}`);

  const list = parseWordList(text);
  if (list.words.length === 0) {
    throw new WordListError(name, `has no usable words${explainSkipped(list.skippedFor)}. ${ADVICE}`);
  }
  const trie = Trie.fromWords(list.words);
  const skippedFor = { ...list.skippedFor, repeat: list.words.length - trie.size };
  return {
    id: fingerprint(trie),
    name,
    trie,
    has: (word: string): boolean => trie.has(word),
    taken: trie.size,
    skipped: Object.values(skippedFor).reduce((sum, count) => sum + count),
    skippedFor,
  };
}

/** One sentence on how many words were taken, how many were skipped, and why. */
export function describeDictionary({ name, taken, skipped, skippedFor }: Dictionary): string {
  const source = name === BUILT_IN_NAME ? `the ${BUILT_IN_NAME} list` : quote(name);
  const skips = skipped === 0 ? "none" : formatCount(skipped) + explainSkipped(skippedFor);
  return `Took ${countOf(taken, "word", "words")} from ${source} and skipped ${skips}.`;
}

function explainSkipped(skippedFor: Dictionary["skippedFor"]): string {
  const parts = REASONS.filter(([reason]) => skippedFor[reason] > 0).map(([reason, one, many]) =>
    countOf(skippedFor[reason], one, many),
  );
  return parts.length === 0 ? "" : ` (${parts.join(", ")})`;
}

function countOf(count: number, one: string, many: string): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

function formatCount(count: number): string {
  return count.toLocaleString("en");
}

/**
 * Hashes the trie, whose layout depends on nothing but its words. Saved games hold the result, so a change
 * here or in the layout would make them all warn of another word list: a test pins it.
 */
function fingerprint(trie: Trie): string {
  const { nodes } = trie.toData();
  let hash = 0x811c9dc5;
  for (let at = 0; at < nodes.length; at++) {
    hash = Math.imul(hash ^ (nodes[at] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
