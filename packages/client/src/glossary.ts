import { type Explanation, explanationOf, meaningOf } from "@gridplay/commands";
import { formatSquare, type Play, type Square, squaresOfWord } from "@gridplay/core";
import { type Meanings, retry, waitAtMost } from "@gridplay/protocol";
import type { GameSession } from "./game-session.ts";

/** The meanings of scored words, fetched when first wanted and then remembered. One that has none, or cannot be had, is left out. */
export class Glossary {
  readonly #lookUp: Meanings;
  readonly #onChange: () => void;
  readonly #signal: AbortSignal | undefined;
  readonly #known = new Map<string, Explanation>();
  readonly #asked = new Map<string, Promise<unknown>>();

  /** `onChange` is called when a meaning has come. A host that is away is asked again until `signal` aborts. */
  constructor(lookUp: Meanings, onChange: () => void = () => {}, signal?: AbortSignal) {
    this.#lookUp = lookUp;
    this.#onChange = onChange;
    this.#signal = signal;
  }

  /** For drawing: those of the words that can be explained now. The others are fetched. */
  known(words: readonly string[]): Explanation[] {
    for (const word of words) void this.#fetch(word);
    return words.flatMap((word) => this.#known.get(word) ?? []);
  }

  /** For printing: those of the words that can be explained within some milliseconds. It never rejects. */
  async within(milliseconds: number, words: readonly string[]): Promise<Explanation[]> {
    await waitAtMost(milliseconds, Promise.all(words.map((word) => this.#fetch(word))));
    return words.flatMap((word) => this.#known.get(word) ?? []);
  }

  /** Forgets every meaning, for a game with another list. */
  clear(): void {
    this.#known.clear();
    this.#asked.clear();
  }

  #fetch(word: string): Promise<unknown> {
    const asked =
      this.#asked.get(word) ??
      retry(() => this.#lookUp(word), { signal: this.#signal }).then(
        (definition) => {
          if (definition === null) return;
          this.#known.set(word, explanationOf(word, definition));
          this.#onChange();
        },
        () => this.#asked.delete(word),
      );
    this.#asked.set(word, asked);
    return asked;
  }
}

/** The glossary of whichever game a session shows. */
export function glossaryOf(session: GameSession, onChange?: () => void): Glossary {
  const glossary = new Glossary(
    (word) => meaningOf(session.host, session.view, word),
    onChange,
    session.whileOpen,
  );
  session.subscribe({ onSettled: ({ id }) => id === session.game.id || glossary.clear() });
  return glossary;
}

/** The play that pointing at a square asks about: the one that scored there, or else the last whose word crosses it. */
export function scoringPlayAt(moves: readonly Play[], square: Square): Play | undefined {
  const isHere = (other: Square): boolean => formatSquare(other) === formatSquare(square);
  return (
    moves.find((play) => play.words.length > 0 && isHere(play)) ??
    moves.findLast((play) => play.words.some((word) => squaresOfWord(play, word).some(isHere)))
  );
}
