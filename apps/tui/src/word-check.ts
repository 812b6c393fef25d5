import type { Host } from "@gridplay/protocol";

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

  /** A daily puzzle has the `built-in` list, whichever is in use. */
  isWord(word: string, list?: "built-in"): boolean | undefined {
    const key = `${list} ${word}`;
    if (!this.#verdicts.has(key)) void this.#ask(key, word, list);
    return this.#verdicts.get(key);
  }

  /** Asks again from now on, since a server may come back with another list. */
  readonly forget = (): void => {
    this.#verdicts.clear();
    this.#list = undefined;
  };

  async #judge(word: string, list: "built-in" | undefined): Promise<boolean> {
    if (list !== undefined || !this.#host.wordList) return (await this.#host.word(word, list)).valid;
    this.#list ??= this.#host.wordList().then((text) => new Set(text.split("\n")));
    return (await this.#list).has(word);
  }

  async #ask(key: string, word: string, list: "built-in" | undefined): Promise<void> {
    this.#verdicts.set(key, undefined);
    try {
      this.#verdicts.set(key, await this.#judge(word, list));
      this.#onAnswer();
    } catch {
      // The move can be made without its preview, and would tell of the trouble.
      setTimeout(this.forget, RETRY_MS).unref();
    }
  }
}
