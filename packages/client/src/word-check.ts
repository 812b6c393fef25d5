import type { MyScrabbleView } from "@gridplay/core";
import { lookUpWord, retry, waitAtMost } from "@gridplay/protocol";
import type { GameSession } from "./game-session.ts";

/**
 * Tells a preview which words a game's list has. Nothing is loaded before the first question, and a server is asked
 * only once, for the whole list.
 */
export class WordCheck {
  readonly #session: GameSession;
  readonly #onAnswer: () => void;
  /** By the list's id and the word, since the next game may have another list. */
  readonly #verdicts = new Map<string, boolean | undefined>();
  readonly #lists = new Map<string, Promise<ReadonlySet<string>>>();
  #asked: Promise<unknown> = Promise.resolve();

  /** `onAnswer` says when to ask again. */
  constructor(session: GameSession, onAnswer: () => void = () => {}) {
    this.#session = session;
    this.#onAnswer = onAnswer;
  }

  /** Whether a word in capitals scores; undefined until that has been found out. */
  readonly isWord = (word: string): boolean | undefined => {
    const { view } = this.#session;
    if (!("wordList" in view)) return false;
    const key = `${view.wordList.id} ${word}`;
    if (!this.#verdicts.has(key)) {
      this.#verdicts.set(key, undefined);
      const asked = this.#judge(word, view)
        .then((verdict) => this.#verdicts.set(key, verdict))
        // The move can be made without its preview, and would tell of any trouble.
        .then(this.#onAnswer, () => {});
      this.#asked = this.#asked.then(() => asked);
    }
    return this.#verdicts.get(key);
  };

  /** For printing: waits at most some milliseconds for the answers that are on their way. */
  async whenAnswered(milliseconds: number): Promise<void> {
    await waitAtMost(milliseconds, this.#asked);
  }

  async #judge(word: string, view: MyScrabbleView): Promise<boolean> {
    const { host, whileOpen: signal } = this.#session;
    const { id, words } = view.wordList;
    const fetchList = words ? undefined : host.wordList?.bind(host, id);
    if (fetchList === undefined) return (await retry(() => lookUpWord(host, view, word), { signal })).valid;
    const list =
      this.#lists.get(id) ?? retry(fetchList, { signal }).then((text) => new Set(text.split("\n")));
    this.#lists.set(id, list);
    return (await list).has(word);
  }
}
