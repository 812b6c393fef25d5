import { carriedWords, type Lexicon } from "@gridplay/core";
import {
  type Game,
  type Host,
  HostError,
  isTemporary,
  messageOf,
  type Notice,
  retry,
  waitAtMost,
} from "@gridplay/protocol";

/** Whether a notice or a refusal says that a game's own word list is not here. */
export function isAboutList({ code }: Notice | HostError): boolean {
  return code === "missing-word-list" || code === "other-word-list";
}

/** Whether a game cannot go on until its word list is loaded. */
export function waitsForList({ notices }: Game): boolean {
  return notices?.some(({ code }) => code === "missing-word-list") ?? false;
}

type Session = { readonly host: Host; readonly game: Game; readonly whileOpen: AbortSignal };

/** The word list of the game in a session, for its previews. Nothing is fetched until it is asked for. */
export class GameWords {
  readonly #session: Session;
  readonly #onLoad: () => void;
  /** By id, since a session can go on to a game with another list. */
  readonly #lists = new Map<string, Lexicon | undefined>();
  #loading: Promise<void> = Promise.resolve();

  constructor(session: Session, onLoad: () => void) {
    this.#session = session;
    this.#onLoad = onLoad;
  }

  /** For drawing: the words, once they have come. */
  get(): Lexicon | undefined {
    const { game } = this.#session;
    const { view } = game;
    if (!("wordList" in view) || view.phase === "ended" || waitsForList(game)) return undefined;
    const { id, words } = view.wordList;
    if (words) return carriedWords(view.wordList);
    // Loading fails only when the session is closed.
    if (!this.#lists.has(id)) this.#loading = this.#load(id).catch(() => {});
    return this.#lists.get(id);
  }

  /** For printing: waits some milliseconds for the words to come. */
  async waitAtMost(milliseconds: number): Promise<void> {
    if (this.get() === undefined) await waitAtMost(milliseconds, this.#loading);
  }

  async #load(id: string): Promise<void> {
    const { host, whileOpen: signal } = this.#session;
    // The game can be played without its previews, so every failure counts as temporary.
    const fetchWords = (): Promise<Lexicon> =>
      host.lexicon(id).catch((error: unknown) => {
        throw isTemporary(error) ? error : new HostError("unavailable", messageOf(error));
      });
    this.#lists.set(id, undefined);
    this.#lists.set(id, await retry(fetchWords, { signal }));
    this.#onLoad();
  }
}
