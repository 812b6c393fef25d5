import { type Board, type ScoredWord, type Square, wordsFrom } from "@gridplay/core";
import type { Host } from "@gridplay/host";

/** Tries letters against a host's word list, which may be on a server. Each word is asked about once. */
export class WordPreview {
  readonly #host: Pick<Host, "word">;
  readonly #verdicts = new Map<string, boolean>();

  constructor(host: Pick<Host, "word">) {
    this.#host = host;
  }

  async wordsFrom(board: Board, square: Square, letter: string): Promise<ScoredWord[]> {
    const unknown = new Set<string>();
    const has = (word: string): boolean => {
      if (!this.#verdicts.has(word)) unknown.add(word);
      return this.#verdicts.get(word) ?? false;
    };
    // The first reading finds out which words the rules want to know about.
    wordsFrom(board, square, letter, { has });
    await Promise.all(
      [...unknown].map(async (word) => this.#verdicts.set(word, (await this.#host.word(word)).valid)),
    );
    return wordsFrom(board, square, letter, { has });
  }
}
