import { type Explanation, explanationOf } from "@gridplay/commands";
import { formatSquare, type Play, type Square, squaresOfWord } from "@gridplay/core";
import type { Host, Meanings } from "@gridplay/protocol";

/** A screen asks at every draw, so a look-up that has failed is not repeated at once. */
const RETRY_MS = 5000;

/** The meanings that a host gives, also of a puzzle's built-in words. It cannot say whether any other word is rare. */
export function meaningsOf(host: Host): Meanings {
  return async (word) => {
    const inUse = await host.word(word);
    const { valid, definition } = inUse.valid ? inUse : await host.word(word, "built-in");
    if (!valid) throw new Error(`${word} is not in the word list.`);
    return definition;
  };
}

/** The meanings of scored words, fetched when first wanted and then remembered. One that cannot be had is left out. */
export class Glossary {
  readonly #meanings: Meanings;
  readonly #onChange: () => void;
  readonly #known = new Map<string, Explanation>();
  readonly #asked = new Map<string, { readonly done: Promise<void>; readonly retryAt: number }>();

  /** `onChange` is called when a meaning has come. */
  constructor(meanings: Meanings, onChange: () => void = () => {}) {
    this.#meanings = meanings;
    this.#onChange = onChange;
  }

  /** For drawing: those of the words that can be explained now. The others are fetched. */
  known(words: readonly string[]): Explanation[] {
    for (const word of words) void this.#fetch(word);
    return words.flatMap((word) => this.#known.get(word) ?? []);
  }

  /** For printing: those of the words that can be explained within some milliseconds. It never rejects. */
  async within(milliseconds: number, words: readonly string[]): Promise<Explanation[]> {
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      void Promise.all(words.map((word) => this.#fetch(word)))
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
    return words.flatMap((word) => this.#known.get(word) ?? []);
  }

  #fetch(word: string): Promise<void> {
    const earlier = this.#asked.get(word);
    if (earlier !== undefined && Date.now() < earlier.retryAt) return earlier.done;
    const done = this.#meanings(word).then(
      (definition) => {
        this.#known.set(word, explanationOf(word, definition));
        this.#onChange();
      },
      () => void this.#asked.set(word, { done, retryAt: Date.now() + RETRY_MS }),
    );
    this.#asked.set(word, { done, retryAt: Infinity });
    return done;
  }
}

/** The play that pointing at a square asks about: the one that scored there, or else the last whose word crosses it. */
export function scoringPlayAt(moves: readonly Play[], square: Square): Play | undefined {
  const isHere = (other: Square): boolean => formatSquare(other) === formatSquare(square);
  return (
    moves.find((play) => play.words.length > 0 && isHere(play)) ??
    moves.findLast((play) => play.words.some((word) => squaresOfWord(play, word).some(isHere)))
  );
}
