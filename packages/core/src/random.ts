import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** A repeatable source of chance. */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  /** One item of a list that is not empty. */
  pick<T>(items: readonly T[]): T;
}

type Purpose = readonly (string | number)[];

function digest(seed: string, purpose: Purpose): Uint8Array {
  return sha256(utf8ToBytes(JSON.stringify([seed, ...purpose])));
}

/** 128 bits from the system's secure source, in hexadecimal. It needs no secure context in a browser. */
export function newSecret(): string {
  return bytesToHex(randomBytes(16));
}

/** A seed for one purpose. It can be handed out: it tells nothing of the seed that it came from. */
export function deriveSeed(seed: string, ...purpose: Purpose): string {
  return bytesToHex(digest(seed, purpose).subarray(0, 16));
}

/** The stream of a seed for one purpose. No stream tells anything of another. */
export function createRandom(seed: string, ...purpose: Purpose): Random {
  const hash = new DataView(digest(seed, purpose).buffer);
  let a = hash.getInt32(0);
  let b = hash.getInt32(4);
  let c = hash.getInt32(8);
  let counter = hash.getInt32(12);

  // The sfc32 generator: 128 bits of state, and only 32-bit arithmetic, so every engine agrees.
  function next(): number {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  }

  const below = (bound: number): number => Math.floor(next() * bound);

  function pick<T>(items: readonly T[]): T {
    const item = items[below(items.length)];
    if (item === undefined) throw new RangeError("There is nothing to pick from.");
    return item;
  }

  return { next, below, pick };
}
