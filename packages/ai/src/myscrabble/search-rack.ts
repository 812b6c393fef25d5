import { ALPHABET, countLetters, setOf } from "./letters.ts";

/**
 * What it is worth, in points, to go on holding a letter: most for those that start many short words.
 * A Q is worth being rid of.
 */
const LETTERS_BY_USE: readonly (readonly [points: number, letters: string])[] = [
  [2, "S"],
  [1.5, "BFHMP"],
  [1.25, "CDGTW"],
  [1, "ALR"],
  [0.75, "EJKNOVYZ"],
  [0.25, "IU"],
  [0, "X"],
  [-0.5, "Q"],
];

const USES = Float64Array.from(
  ALPHABET,
  (letter) => LETTERS_BY_USE.find(([, letters]) => letters.includes(letter))?.[0] ?? 0,
);

/** A player's letters during a search. Without a rack it holds every letter, and never runs out. */
export class SearchRack {
  /** The set of letters that it is known to hold. */
  letters: number;
  /** How many tiles it has drawn since the search began. Nobody knows what they are. */
  unknown = 0;
  readonly #copies: Int32Array | undefined;

  constructor(rack: string | undefined) {
    this.letters = setOf(rack);
    this.#copies = rack === undefined ? undefined : countLetters(rack);
  }

  /** What the rack loses by playing a letter: nothing, if it holds another. */
  loss(letter: number): number {
    return this.#copies?.[letter] === 1 ? (USES[letter] ?? 0) : 0;
  }

  spend(letter: number): void {
    this.#change(letter, -1);
  }

  regain(letter: number): void {
    this.#change(letter, 1);
  }

  #change(letter: number, by: number): void {
    if (this.#copies === undefined) return;
    const copies = (this.#copies[letter] ?? 0) + by;
    this.#copies[letter] = copies;
    this.letters = copies > 0 ? this.letters | (1 << letter) : this.letters & ~(1 << letter);
    this.unknown -= by;
  }
}
