import type { BuiltInLists } from "@gridplay/ai";
import { builtInDictionary, type PlayableList, type ReadOptions, Trie } from "@gridplay/dictionary/base";
import commonUrl from "@gridplay/dictionary/common.txt?url";
import everydayUrl from "@gridplay/dictionary/everyday.txt?url";
import wordsUrl from "@gridplay/dictionary/words.txt?url";
import { type Database, once } from "./database.ts";
import type { Choice } from "./word-files.ts";

/** The word list for new games, as the settings show it. */
export interface WordListReport {
  /** The player's own list and what it was taken for; undefined for the built-in one. */
  readonly own: Pick<PlayableList, "name" | "language"> | undefined;
  readonly options: ReadOptions;
  /** How many words were taken and skipped, and a warning if the list could not be kept. */
  readonly description: string;
}

const BUILT_IN: Choice = { options: {}, description: "The built-in list is in use." };
const NOT_KEPT = " This browser cannot save that choice, so it lasts only until the page is closed.";

const files = (): Promise<typeof import("./word-files.ts")> => import("./word-files.ts");

/** The trie of a server's list, which has nothing but a word on each line. */
export function trieOf(text: string): Trie {
  const alphabet = [...new Set(text)].join("").replace("\n", "");
  return Trie.fromWords(text.trim().split("\n"), alphabet);
}

async function download(url: string): Promise<Trie> {
  const text = await fetch(url)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (text === undefined)
    throw new Error("The word list could not be loaded. Check your connection, and try again.");
  return Trie.fromWords(text.trim().split("\n"));
}

/** The built-in word lists, and the player's own. Nothing is loaded until a game asks for it. */
export class WordLists {
  readonly #database: Database | undefined;
  readonly #onChange: () => void;
  readonly #otherTabs = new BroadcastChannel("gridplay-word-list");
  readonly builtIn = once(async () => builtInDictionary(await download(wordsUrl)));
  readonly #weak = once(() => Promise.all([download(commonUrl), download(everydayUrl)]));
  #choice = once(() => this.#readKept());

  constructor(database: Database | undefined, onChange: () => void) {
    this.#database = database;
    this.#onChange = onChange;
    this.#otherTabs.onmessage = () => this.reload();
  }

  /** The list for new games. */
  async inUse(): Promise<PlayableList> {
    return (await this.#choice()).list ?? this.builtIn();
  }

  /** The built-in words, as the computer's levels know them. */
  async vocabulary(): Promise<BuiltInLists> {
    const [{ trie }, [common, everyday]] = await Promise.all([this.builtIn(), this.#weak()]);
    return { words: trie, common, everyday };
  }

  async report(): Promise<WordListReport> {
    const { list, options, description } = await this.#choice();
    return { own: list && { name: list.name, language: list.language }, options, description };
  }

  /**
   * Starts new games with this file, with null with the built-in list, and with neither with the same file as before.
   * A game that is started meanwhile waits for it. If the file is refused, the list in use stays.
   */
  async use(options: ReadOptions, file?: File | null): Promise<WordListReport> {
    const before = this.#choice;
    // A kept list that cannot be opened must not stand in the way of another.
    const waiting = before().catch(() => BUILT_IN);
    const choosing = waiting.then((old) => this.#choose(options, file === undefined ? old.file : file));
    this.#choice = () => choosing.catch(before);
    await choosing;
    this.#onChange();
    return this.report();
  }

  /** Goes back to the list that the database has. */
  reload(): void {
    this.#choice = once(() => this.#readKept());
    this.#onChange();
  }

  async #choose(options: ReadOptions, given: File | null | undefined): Promise<Choice> {
    const { keepChoice, keptFile, readChoice } = await files();
    const database = await this.#database?.().catch(() => undefined);
    const file = given === undefined ? database && (await keptFile(database)) : given;
    const choice = file ? await readChoice(file, options) : BUILT_IN;
    const isKept = database && (await keepChoice(database, choice, given));
    if (isKept) this.#otherTabs.postMessage(null);
    return isKept ? choice : { ...choice, file, description: choice.description + NOT_KEPT };
  }

  async #readKept(): Promise<Choice> {
    const database = await this.#database?.().catch(() => undefined);
    const hasOwn = await database?.count("files").catch(() => 0);
    return (database && hasOwn && (await (await files()).keptChoice(database))) || BUILT_IN;
  }
}
