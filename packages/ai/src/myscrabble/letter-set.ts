/**
 * Some letters of an alphabet, as the bits of a number: bit 0 for the first letter. A number has room for the longest
 * alphabet, but `&` and `|` see only 32 bits of it, so sets are combined with the functions here.
 */
export type LetterSet = number;

/** A set below this is a small integer, which the engine is quickest with. All sets of A to Z are. */
const SMALL_BITS = 29;
const SMALL = 1 << SMALL_BITS;

/** The set of one letter. */
export function only(letter: number): LetterSet {
  return letter < SMALL_BITS ? 1 << letter : SMALL * (1 << (letter - SMALL_BITS));
}

/** The letters that two sets share. */
export function both(a: LetterSet, b: LetterSet): LetterSet {
  if (a < SMALL) return a & b;
  return (a & b & (SMALL - 1)) + SMALL * ((a / SMALL) & (b / SMALL));
}

/** The letters of the first set that the second lacks. */
export function except(a: LetterSet, b: LetterSet): LetterSet {
  return a - both(a, b);
}

/** The letters of two sets together. */
export function either(a: LetterSet, b: LetterSet): LetterSet {
  return a + except(b, a);
}

/** The first letter of a set that is not empty. */
export function firstOf(set: LetterSet): number {
  const bit = set & -set;
  return bit === 0 ? SMALL_BITS + firstOf(set / SMALL) : 31 - Math.clz32(bit);
}

/** A set less its first letter. */
export function restOf(set: LetterSet): LetterSet {
  return set < SMALL ? set & (set - 1) : set - only(firstOf(set));
}

/** The letters of a set, in order. */
export function membersOf(set: LetterSet): number[] {
  const letters: number[] = [];
  for (let left = set; left !== 0; left = restOf(left)) letters.push(firstOf(left));
  return letters;
}
