import { A_TO_Z } from "@gridplay/core";

/** A trie as plain typed arrays: what `postMessage` can copy to a worker. */
export interface TrieData {
  /**
   * A node has its first 26 letters with its word flag, then its first child, and in a longer alphabet then its other
   * letters. Siblings are neighbours.
   */
  readonly nodes: Int32Array;
  readonly size: number;
  readonly alphabet: string;
}

/** The node where every word begins. */
const ROOT = 0;
/** How many letters one number of a node holds. */
const HALF = 26;
const LETTER_BITS = (1 << HALF) - 1;
const WORD_BIT = 1 << HALF;

/** An unchanging set of words in capitals. */
export class Trie {
  /** How many words it holds. */
  readonly size: number;
  /** Its letters, of which there are at most 52. A letter's index is its place here. */
  readonly alphabet: string;
  private readonly nodes: Int32Array;
  private readonly width: number;
  private readonly indexes: Int8Array;

  private constructor({ nodes, size, alphabet }: TrieData) {
    this.nodes = nodes;
    this.size = size;
    this.alphabet = alphabet;
    this.width = nodeWidth(alphabet);
    this.indexes = indexesOf(alphabet);
  }

  /** Builds a trie from words in an alphabet's letters, in any order; A to Z may be in either case. Repeats count once. */
  static fromWords(words: Iterable<string>, alphabet = A_TO_Z): Trie {
    return new Trie(layOut(Array.from(words), alphabet));
  }

  /** The trie that `toData` described. It shares the arrays. */
  static fromData(data: TrieData): Trie {
    return new Trie(data);
  }

  /** The trie's own arrays: copy them to a worker, do not transfer or change them. */
  toData(): TrieData {
    return { nodes: this.nodes, size: this.size, alphabet: this.alphabet };
  }

  /** Whether it holds the word. */
  has(word: string): boolean {
    const node = this.nodeOf(word);
    return node >= 0 && this.isWord(node);
  }

  /** The letters that can follow the start of a word, as the sum of 2 to the power of each one's index. */
  lettersAfter(start: string): number {
    const node = this.nodeOf(start);
    return node < 0 ? 0 : this.earlyLetters(node) + (1 << HALF) * this.laterLetters(node);
  }

  /** A copy without some words. It is far quicker than a new trie, but `lettersAfter` still leads to them. */
  without(words: Iterable<string>): Trie {
    const ends = new Set(Array.from(words, (word) => this.nodeOf(word)).filter((node) => this.isWord(node)));
    const nodes = this.nodes.slice();
    for (const node of ends) nodes[node] = this.earlyLetters(node);
    return new Trie({ nodes, size: this.size - ends.size, alphabet: this.alphabet });
  }

  /** Every word of at most so many letters, in alphabetical order. */
  words(longest = Infinity): IterableIterator<string> {
    return this.wordsBelow(ROOT, "", longest);
  }

  /** The node after the letter with an index, or -1 if no word goes on that way. */
  private child(node: number, letterIndex: number): number {
    if (letterIndex < 0) return -1;
    const isLater = letterIndex >= HALF;
    const letters = isLater ? this.laterLetters(node) : this.earlyLetters(node);
    const bit = 1 << (letterIndex % HALF);
    if ((letters & bit) === 0) return -1;
    const before = countBits(letters & (bit - 1)) + (isLater ? countBits(this.earlyLetters(node)) : 0);
    return (this.nodes[node + 1] ?? 0) + this.width * before;
  }

  private isWord(node: number): boolean {
    return ((this.nodes[node] ?? 0) & WORD_BIT) !== 0;
  }

  private earlyLetters(node: number): number {
    return (this.nodes[node] ?? 0) & LETTER_BITS;
  }

  private laterLetters(node: number): number {
    return this.width > 2 ? (this.nodes[node + 2] ?? 0) : 0;
  }

  private nodeOf(word: string): number {
    let node = ROOT;
    for (let at = 0; at < word.length && node >= 0; at++)
      node = this.child(node, this.indexes[word.charCodeAt(at)] ?? -1);
    return node;
  }

  private *wordsBelow(node: number, prefix: string, longest: number): IterableIterator<string> {
    if (this.isWord(node)) yield prefix;
    for (let letter = 0; letter < this.alphabet.length && prefix.length < longest; letter++) {
      const child = this.child(node, letter);
      if (child >= 0) yield* this.wordsBelow(child, prefix + this.alphabet.charAt(letter), longest);
    }
  }
}

function nodeWidth(alphabet: string): number {
  return alphabet.length > HALF ? 3 : 2;
}

/** Each letter's index by its character code, and -1 for any other character. */
function indexesOf(alphabet: string): Int8Array {
  const codes = Array.from(alphabet, (letter) => letter.charCodeAt(0));
  const indexes = new Int8Array(Math.max(127, ...codes) + 1).fill(-1);
  codes.forEach((code, index) => {
    indexes[code] = index;
    if (code < 128) indexes[code | 32] = index;
  });
  return indexes;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Deals the words out by their next letter, node by node, so they need no sorting and the same set always
 * gives the same array. Depth first, so that the end of a word lies close together in memory.
 */
function layOut(words: readonly string[], alphabet: string): TrieData {
  const NONE = -1;
  const [indexes, width] = [indexesOf(alphabet), nodeWidth(alphabet)];
  // A pile of words is a linked list of their indexes; each depth has one pile for each letter.
  const nextInPile = new Int32Array(words.length);
  let longest = 0;
  let letterCount = 0;
  words.forEach((word, index) => {
    nextInPile[index] = index - 1;
    longest = Math.max(longest, word.length);
    letterCount += word.length;
  });
  const piles = new Int32Array(alphabet.length * longest).fill(NONE);
  const nodes = new Int32Array(width * (letterCount + 1));
  let used = width;
  let size = 0;

  function fill(node: number, pile: number, depth: number): void {
    let flags = 0;
    let later = 0;
    for (let index = pile; index !== NONE; ) {
      const word = words[index] ?? "";
      const next = nextInPile[index] ?? NONE;
      if (word.length === depth) {
        flags |= WORD_BIT;
      } else {
        const letter = indexes[word.charCodeAt(depth)] ?? NONE;
        if (letter === NONE) throw new RangeError(`"${word}" has more than ${alphabet} in it.`);
        nextInPile[index] = piles[depth * alphabet.length + letter] ?? NONE;
        piles[depth * alphabet.length + letter] = index;
        if (letter < HALF) flags |= 1 << letter;
        else later |= 1 << (letter - HALF);
      }
      index = next;
    }
    if (flags & WORD_BIT) size++;
    let child = used;
    nodes[node] = flags;
    nodes[node + 1] = child;
    if (later !== 0) nodes[node + 2] = later;
    used += width * (countBits(flags & LETTER_BITS) + countBits(later));
    for (let half = 0; half < 2; half++) {
      for (let left = half ? later : flags & LETTER_BITS; left !== 0; left &= left - 1) {
        const slot = depth * alphabet.length + half * HALF + lowestBit(left);
        const childPile = piles[slot] ?? NONE;
        piles[slot] = NONE;
        fill(child, childPile, depth + 1);
        child += width;
      }
    }
  }

  fill(ROOT, words.length - 1, 0);
  return { nodes: nodes.slice(0, used), size, alphabet };
}
