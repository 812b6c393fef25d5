import { type Explanation, explainWord } from "@gridplay/commands";
import {
  isSameSquare,
  type Play,
  type SpectatorView,
  type Square,
  squaresOfWord,
  type View,
} from "@gridplay/core";
import { type GameReview, type Host, retry, waitAtMost } from "@gridplay/protocol";

/** A game, and who knows its words. A game's session is one, whose view may go on to another game. */
interface Source {
  readonly host: Pick<Host, "word">;
  readonly view: View | SpectatorView | GameReview;
  /** A host that is away is asked again until this aborts. */
  readonly whileOpen?: AbortSignal;
}

/** The meanings of a game's scored words, fetched when first wanted and then remembered. One that has none, or cannot be had, is left out. */
export class Glossary {
  readonly #source: Source;
  readonly #onChange: () => void;
  readonly #known = new Map<string, Explanation>();
  readonly #asked = new Map<string, Promise<unknown>>();

  /** `onChange` is called when a meaning has come. */
  constructor(source: Source, onChange: () => void = () => {}) {
    this.#source = source;
    this.#onChange = onChange;
  }

  /** For drawing: those of the words that can be explained now. The others are fetched. */
  known(words: readonly string[]): Explanation[] {
    for (const word of words) void this.#fetch(word);
    return words.flatMap((word) => this.#known.get(this.#keyOf(word)) ?? []);
  }

  /** For printing: those of the words that can be explained within some milliseconds. It never rejects. */
  async within(milliseconds: number, words: readonly string[]): Promise<Explanation[]> {
    await waitAtMost(milliseconds, Promise.all(words.map((word) => this.#fetch(word))));
    return words.flatMap((word) => this.#known.get(this.#keyOf(word)) ?? []);
  }

  #keyOf(word: string): string {
    const { view } = this.#source;
    return "wordList" in view ? `${view.wordList.id} ${word}` : word;
  }

  #fetch(word: string): Promise<unknown> {
    const { host, view, whileOpen: signal } = this.#source;
    const key = this.#keyOf(word);
    const lookUp = async (): Promise<void> => {
      const explanation = await retry(() => explainWord(host, view, word), { signal });
      if (explanation === undefined) return;
      this.#known.set(key, explanation);
      this.#onChange();
    };
    const asked = this.#asked.get(key) ?? lookUp().catch(() => this.#asked.delete(key));
    this.#asked.set(key, asked);
    return asked;
  }
}

/** The play that pointing at a square asks about: the one that scored there, or else the last whose word crosses it. */
export function scoringPlayAt(moves: readonly Play[], square: Square): Play | undefined {
  const isHere = (other: Square): boolean => isSameSquare(other, square);
  return (
    moves.find((play) => play.words.length > 0 && isHere(play)) ??
    moves.findLast((play) => play.words.some((word) => squaresOfWord(play, word).some(isHere)))
  );
}
