import {
  A_TO_Z,
  alphabetOf,
  ENGLISH_TILES,
  type WordList as GameWords,
  spell,
  type Tiles,
} from "@gridplay/core";
import { LINE_BREAK } from "@gridplay/files";
import { ADVICE, KEEP_CAPITALS_LABEL, quote, WordListError } from "./errors.ts";
import { BUILT_IN_NAME, LONGEST_WORD, PLAYABLE_LENGTH, SHORTEST_WORD } from "./spelling.ts";
import { Trie } from "./trie.ts";
import {
  type LineCount,
  plainList,
  type ReadOptions,
  type SkipReason,
  type WordList,
  WordListReader,
} from "./word-list.ts";

const REASONS: readonly (readonly [reason: SkipReason, one: string, many: string])[] = [
  ["length", `word not of ${PLAYABLE_LENGTH}`, `words not of ${PLAYABLE_LENGTH}`],
  ["name", "name or abbreviation", "names or abbreviations"],
  ["characters", "with a character other than A to Z", "with characters other than A to Z"],
  ["phrase", "heading or comment", "headings or comments"],
  ["repeat", "repeat", "repeats"],
];

const PLAIN_WORD = new RegExp(`^[a-z]{${SHORTEST_WORD},${LONGEST_WORD}}$`);

/** The words of a list that can score, which are those of 4 to 8 letters: all that games need of it. */
export interface PlayableList extends GameWords {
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
  /** How many different words it holds. */
  readonly taken: number;
  /** How many lines, those without a letter aside, added no word. */
  readonly skipped: number;
  /** The skipped lines, counted by reason. */
  readonly skippedFor: Readonly<Record<SkipReason, number>>;
  /** The first few lines that were skipped for each reason. */
  readonly examples: Readonly<Partial<Record<SkipReason, readonly string[]>>>;
  /** Sentences on words that the list may hold but that were not taken, and on how to keep them. */
  readonly warnings: readonly string[];
}

function countOf(count: number, one: string, many: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** The skipped lines by reason, with examples, in brackets. */
function explainSkipped(
  counts: Readonly<Record<SkipReason, number>>,
  examples: Readonly<Partial<Record<SkipReason, readonly string[]>>>,
): string {
  const parts = REASONS.filter(([reason]) => counts[reason] > 0).map(([reason, one, many]) =>
    [countOf(counts[reason], one, many), examples[reason]?.map(quote).join(", ")].filter(Boolean).join(": "),
  );
  return parts.length === 0 ? "" : ` (${parts.join("; ")})`;
}

/** A sentence for each way in which the list may hold more words than were taken, with what to do. */
function warningsOf({ skipped, remarks }: WordList): string[] {
  const lines = ({ count, examples: [first = ""] }: LineCount): string =>
    `${countOf(count, "line", "lines")}, such as ${quote(first)}`;
  const { moreWords, affixFlags, otherEncoding } = remarks;
  // Formatting the first number is slow, and most lists need no warning.
  if ([skipped.name, moreWords, affixFlags, otherEncoding].every(({ count }) => count === 0)) return [];
  const warnings: [LineCount, string][] = [
    [
      skipped.name,
      `To keep words with capitals, give --keep-capitals, or on the page turn on "${KEEP_CAPITALS_LABEL}".`,
    ],
    [moreWords, `Only the first word was read on ${lines(moreWords)}.`],
    [
      affixFlags,
      `Hunspell's endings are not expanded on ${lines(affixFlags)}, so plurals and other forms are missing. Expand the list first, as with unmunch.`,
    ],
    [otherEncoding, `Accents could not be read on ${lines(otherEncoding)}. Save the list in UTF-8.`],
  ];
  return warnings.filter(([{ count }]) => count > 0).map(([, warning]) => warning);
}

function playableList(
  { name, language, tiles, meanings }: Omit<PackedList, "words">,
  trie: Trie,
): PlayableList {
  return {
    id: fingerprint(trie),
    name,
    language,
    tiles,
    trie,
    meanings: new Map(meanings),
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
  return playableList(packed, Trie.fromWords(packed.words.split("\n"), alphabetOf(packed.tiles)));
}

/** Reads a word list from its text. Throws a `WordListError` if it cannot be played with. */
export function parseDictionary(text: string, name: string, options: ReadOptions = {}): Dictionary {
  const lines = text.trimEnd().split(LINE_BREAK);
  // The built-in lists need none of the reader's rules, and a game waits for them.
  if (lines.every((line) => PLAIN_WORD.test(line))) return createDictionary(plainList(lines), name);
  const reader = new WordListReader(name);
  for (const line of lines) reader.add(line);
  return createDictionary(reader.finish(options), name);
}

/** The built-in dictionary, from a trie of its words that was made earlier. */
export function builtInDictionary(trie: Trie): Dictionary {
  return createDictionary({ ...plainList([]), wordLines: trie.size }, BUILT_IN_NAME, trie);
}

export function createDictionary(
  list: WordList,
  name: string,
  trie = Trie.fromWords(list.words),
): Dictionary {
  const { otherAlphabet } = list.remarks;
  if (otherAlphabet.count > list.wordLines) {
    const examples = otherAlphabet.examples.map(quote).join(", ");
    throw new WordListError(
      name,
      `is in another alphabet (${examples}). MyScrabble has only the letters A to Z.`,
    );
  }
  const { length, name: names, characters, phrase } = list.skipped;
  const skippedFor = {
    length: length.count,
    name: names.count,
    characters: characters.count,
    phrase: phrase.count,
    repeat: list.wordLines - trie.size,
  };
  const examples = Object.fromEntries(
    Object.entries(list.skipped).map(([reason, lines]) => [reason, lines.examples]),
  );
  if (trie.size === 0) {
    throw new WordListError(name, `has no usable words${explainSkipped(skippedFor, examples)}. ${ADVICE}`);
  }
  return {
    ...playableList({ name, language: "en", tiles: ENGLISH_TILES, meanings: [] }, trie),
    taken: trie.size,
    skipped: Object.values(skippedFor).reduce((sum, count) => sum + count),
    skippedFor,
    examples,
    warnings: warningsOf(list),
  };
}

/** How many words were taken, how many were skipped and why, and how to keep them. */
export function describeDictionary(dictionary: Dictionary): string {
  const { name, taken, skipped, skippedFor, examples, warnings } = dictionary;
  const source = name === BUILT_IN_NAME ? `the ${BUILT_IN_NAME} list` : quote(name);
  const skips = skipped === 0 ? "none" : skipped.toLocaleString("en") + explainSkipped(skippedFor, examples);
  return [`Took ${countOf(taken, "word", "words")} from ${source} and skipped ${skips}.`, ...warnings].join(
    " ",
  );
}

/**
 * Hashes the trie, whose layout depends on nothing but its words. Saved games hold the result, so a change
 * here or in the layout would make them all warn of another word list: a test pins it.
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
