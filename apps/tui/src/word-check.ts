import type { Host } from "@gridplay/host";

const RETRY_MS = 5000;

/**
 * Says at once whether a host knows a word, or undefined until it has found out. Nothing is loaded before the first
 * question, and a server is asked only once, for its whole list.
 */
export class WordCheck {
  readonly #host: Host;
  readonly #onAnswer: () => void;
  readonly #verdicts = new Map<string, boolean | undefined>();
  #list: Promise<ReadonlySet<string>> | undefined;

  constructor(host: Host, onAnswer: () => void) {
    this.#host = host;
    this.#onAnswer = onAnswer;
  }

  readonly isWord = (word: string): boolean | undefined => {
    if (!this.#verdicts.has(word)) void this.#ask(word);
    return this.#verdicts.get(word);
  };

  /** Asks again from now on, since a server may come back with another list. */
  readonly forget = (): void => {
    this.#verdicts.clear();
    this.#list = undefined;
  };

  async #ask(word: string): Promise<void> {
    this.#verdicts.set(word, undefined);
    try {
      this.#list ??= this.#host.wordList?.().then((text) => new Set(text.split("\n")));
      this.#verdicts.set(
        word,
        this.#list ? (await this.#list).has(word) : (await this.#host.word(word)).valid,
      );
      this.#onAnswer();
    } catch {
      // The move can be made without its preview, and would tell of the trouble.
      setTimeout(this.forget, RETRY_MS).unref();
    }
  }
}
