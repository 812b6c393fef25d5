import type { GameSession } from "@gridplay/client";
import { alphabetOf, type Lexicon, type MyScrabbleView } from "@gridplay/core";
import { Trie } from "@gridplay/dictionary/base";
import { HostError, messageOf, type Notice, retry } from "@gridplay/protocol";
import { engine } from "../hosts.ts";
import type { ButtonSpec } from "../ui/controls.ts";

/** The button for the settings of the word list, which a first game does not load. */
export const CHOOSE_LIST: ButtonSpec = {
  label: "Choose a word list",
  icon: "settings",
  run: async () => (await import("../myscrabble/word-list.ts")).showWordList(),
};

/** Whether a notice says that a game's own word list is not here. */
export function isAboutList({ code }: Notice): boolean {
  return code === "missing-word-list" || code === "other-word-list";
}

/** Whether a game cannot go on until its word list is loaded. */
export function waitsForList({ game }: GameSession): boolean {
  return game.notices?.some(({ code }) => code === "missing-word-list") ?? false;
}

/** The game can be played without its previews, so every failure counts as temporary. */
async function fetchWords(
  { server, host }: GameSession,
  { wordList, tiles }: MyScrabbleView,
): Promise<Lexicon> {
  if (wordList.words) return new Set(wordList.words.map(({ word }) => word));
  try {
    const text = server ? await host.wordList?.(wordList.id) : undefined;
    const worker = await engine;
    return Trie.fromData(
      await (text === undefined ? worker.wordTrie(wordList.id) : worker.trieOf(text, alphabetOf(tiles))),
    );
  } catch (error) {
    throw new HostError("unavailable", messageOf(error));
  }
}

/** The word list of the game in a session, for its previews. A session can go on to a game with another list. */
export class GameWords {
  readonly #session: GameSession;
  readonly #onLoad: () => void;
  #id: string | undefined;
  #words: Lexicon | undefined;
  #loading = new AbortController();

  constructor(session: GameSession, onLoad: () => void, whileShown: AbortSignal) {
    this.#session = session;
    this.#onLoad = onLoad;
    whileShown.addEventListener("abort", () => this.#loading.abort());
  }

  /** The words, once they have come. Asking starts to fetch them. */
  get(): Lexicon | undefined {
    const { view } = this.#session;
    if (view.game !== "myscrabble" || view.phase === "ended" || waitsForList(this.#session)) return undefined;
    if (view.wordList.id !== this.#id) void this.#load(view);
    return this.#words;
  }

  async #load(view: MyScrabbleView): Promise<void> {
    this.#loading.abort();
    [this.#id, this.#words, this.#loading] = [view.wordList.id, undefined, new AbortController()];
    const { signal } = this.#loading;
    const words = await retry(() => fetchWords(this.#session, view), { signal }).catch(() => undefined);
    if (signal.aborted) return;
    this.#words = words;
    this.#onLoad();
  }
}
