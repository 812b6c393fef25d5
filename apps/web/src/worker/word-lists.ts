import {
  BUILT_IN_NAME,
  type Dictionary,
  describeDictionary,
  parseDictionary,
  readDictionaryFile,
} from "@gridplay/dictionary/base";
import commonUrl from "@gridplay/dictionary/common.txt?url";
import everydayUrl from "@gridplay/dictionary/everyday.txt?url";
import wordsUrl from "@gridplay/dictionary/words.txt?url";
import type { Vocabulary } from "@gridplay/host";
import type { Database } from "./database.ts";

/** The word list in use, as the settings show it. */
export interface WordListReport {
  readonly isOwn: boolean;
  /** How many words were taken and skipped, and a warning if the list could not be kept. */
  readonly description: string;
}

const NOT_KEPT = " This browser cannot save that choice, so it lasts only until the page is closed.";

async function download(url: string): Promise<Dictionary> {
  const text = await fetch(url)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (text === undefined)
    throw new Error("The word list could not be loaded. Check your connection, and try again.");
  return parseDictionary(text, BUILT_IN_NAME);
}

/** Loads at the first call, and keeps the result. A failure is not kept, so the next call tries again. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** The built-in word lists, and the player's own. Nothing is loaded until MyScrabble asks for it. */
export class WordLists {
  readonly #database: Database | undefined;
  readonly #builtIn = once(() => download(wordsUrl));
  readonly #weak = once(() => Promise.all([download(commonUrl), download(everydayUrl)]));
  #own: () => Promise<Dictionary | undefined> = once(async () => {
    const kept = await this.#database?.get("files", "word-list").catch(() => undefined);
    return kept && readDictionaryFile(new Blob([kept.bytes]), kept.name);
  });

  constructor(database: Database | undefined) {
    this.#database = database;
  }

  async dictionary(): Promise<Dictionary> {
    return (await this.#own()) ?? this.#builtIn();
  }

  async vocabulary(): Promise<Vocabulary> {
    const [words, [common, everyday]] = await Promise.all([this.dictionary(), this.#weak()]);
    return { words: words.trie, common: common.trie, everyday: everyday.trie };
  }

  async report(): Promise<WordListReport> {
    const own = await this.#own();
    return {
      isOwn: own !== undefined,
      description: own ? describeDictionary(own) : "The built-in list is in use.",
    };
  }

  /** A file that cannot be played with is refused, and the list in use stays. */
  async use(file: File | null): Promise<WordListReport> {
    const own = file ? await readDictionaryFile(file, file.name) : undefined;
    const list = file && { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    this.#own = async () => own;
    const saving = list
      ? this.#database?.put("files", list, "word-list")
      : this.#database?.delete("files", "word-list");
    const isKept = await saving?.then(() => true).catch(() => false);
    const { isOwn, description } = await this.report();
    return { isOwn, description: isKept ? description : description + NOT_KEPT };
  }
}
