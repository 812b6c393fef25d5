/** A trie as plain typed arrays: what `postMessage` can copy to a worker. */
export interface TrieData {
  /** Two numbers to a node: its letters and word flag, then its first child. Siblings are neighbours. */
  readonly nodes: Int32Array;
  readonly size: number;
}

const ALPHABET = 26;
const LETTER_BITS = (1 << ALPHABET) - 1;
const WORD_BIT = 1 << ALPHABET;
const NODE_WIDTH = 2;
const UPPER_A = 65;
const LOWER_A = 97;
const LOWER_CASE_BIT = 32;

/** An unchanging set of words over A to Z, which can be walked letter by letter. */
export class Trie {
  /** The node where every word begins. */
  static readonly ROOT: number = 0;

  /** How many words it holds. */
  readonly size: number;
  private readonly nodes: Int32Array;

  private constructor({ nodes, size }: TrieData) {
    this.nodes = nodes;
    this.size = size;
  }

  /** Builds a trie from words of A to Z, in any case and order. Repeats count once. */
  static fromWords(words: Iterable<string>): Trie {
    return new Trie(layOut(Array.from(words)));
  }

  /** The trie that `toData` described. It shares the arrays. */
  static fromData(data: TrieData): Trie {
    return new Trie(data);
  }

  /** The trie's own arrays: copy them to a worker, do not transfer or change them. */
  toData(): TrieData {
    return { nodes: this.nodes, size: this.size };
  }

  /** Whether it holds the word, in either case. */
  has(word: string): boolean {
    const node = this.nodeOf(word);
    return node >= 0 && this.isWord(node);
  }

  /** A copy without some words. It is far quicker than a new trie, but their letters can still be walked. */
  without(words: Iterable<string>): Trie {
    const ends = new Set(Array.from(words, (word) => this.nodeOf(word)).filter((node) => this.isWord(node)));
    const nodes = this.nodes.slice();
    for (const node of ends) nodes[node] = this.letters(node);
    return new Trie({ nodes, size: this.size - ends.size });
  }

  /** The node after a letter (0 for A to 25 for Z), or -1 if no word goes on that way. */
  child(node: number, letterIndex: number): number {
    if (letterIndex < 0 || letterIndex >= ALPHABET) return -1;
    const letters = this.nodes[node] ?? 0;
    const bit = 1 << letterIndex;
    if ((letters & bit) === 0) return -1;
    return (this.nodes[node + 1] ?? 0) + NODE_WIDTH * countBits(letters & (bit - 1));
  }

  /** The letters that can follow a node, as a mask: bit 0 for A to bit 25 for Z. */
  letters(node: number): number {
    return (this.nodes[node] ?? 0) & LETTER_BITS;
  }

  /** Whether the letters that lead to a node spell a word. */
  isWord(node: number): boolean {
    return ((this.nodes[node] ?? 0) & WORD_BIT) !== 0;
  }

  /** Every word, in capitals and in alphabetical order. */
  words(): IterableIterator<string> {
    return this.wordsBelow(Trie.ROOT, "");
  }

  private nodeOf(word: string): number {
    let node = Trie.ROOT;
    for (let at = 0; at < word.length && node >= 0; at++) node = this.child(node, letterAt(word, at));
    return node;
  }

  private *wordsBelow(node: number, prefix: string): IterableIterator<string> {
    if (this.isWord(node)) yield prefix;
    for (let left = this.letters(node); left !== 0; left &= left - 1) {
      const letter = lowestBit(left);
      yield* this.wordsBelow(this.child(node, letter), prefix + String.fromCharCode(UPPER_A + letter));
    }
  }
}

/** 0 to 25 for a letter in either case, and a number outside that range for any other character. */
function letterAt(word: string, at: number): number {
  return (word.charCodeAt(at) | LOWER_CASE_BIT) - LOWER_A;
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
function layOut(words: readonly string[]): TrieData {
  const NONE = -1;
  // A pile of words is a linked list of their indexes; each depth has one pile for each letter.
  const nextInPile = new Int32Array(words.length);
  let longest = 0;
  let letterCount = 0;
  words.forEach((word, index) => {
    nextInPile[index] = index - 1;
    longest = Math.max(longest, word.length);
    letterCount += word.length;
  });
  const piles = new Int32Array(ALPHABET * longest).fill(NONE);
  const nodes = new Int32Array(NODE_WIDTH * (letterCount + 1));
  let used = NODE_WIDTH;
  let size = 0;

  function fill(node: number, pile: number, depth: number): void {
    let flags = 0;
    for (let index = pile; index !== NONE; ) {
      const word = words[index] ?? "";
      const next = nextInPile[index] ?? NONE;
      if (word.length === depth) {
        flags |= WORD_BIT;
      } else {
        const letter = letterAt(word, depth);
        if (letter < 0 || letter >= ALPHABET) throw new RangeError(`"${word}" has more than A to Z in it.`);
        nextInPile[index] = piles[depth * ALPHABET + letter] ?? NONE;
        piles[depth * ALPHABET + letter] = index;
        flags |= 1 << letter;
      }
      index = next;
    }
    if (flags & WORD_BIT) size++;
    let child = used;
    nodes[node] = flags;
    nodes[node + 1] = child;
    used += NODE_WIDTH * countBits(flags & LETTER_BITS);
    for (let left = flags & LETTER_BITS; left !== 0; left &= left - 1) {
      const slot = depth * ALPHABET + lowestBit(left);
      const childPile = piles[slot] ?? NONE;
      piles[slot] = NONE;
      fill(child, childPile, depth + 1);
      child += NODE_WIDTH;
    }
  }

  fill(Trie.ROOT, words.length - 1, 0);
  return { nodes: nodes.slice(0, used), size };
}
