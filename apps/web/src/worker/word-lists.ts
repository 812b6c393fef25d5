import {
  BUILT_IN_NAME,
  type Dictionary,
  describeDictionary,
  MAX_WORD_LIST_BYTES,
  readDictionary,
} from "@gridplay/dictionary";
import commonUrl from "@gridplay/dictionary/common.txt?url";
import everydayUrl from "@gridplay/dictionary/everyday.txt?url";
import wordsUrl from "@gridplay/dictionary/words.txt?url";
import type { Vocabulary } from "@gridplay/host";
import type { Database } from "./database.ts";
import type { WordListReport } from "./protocol.ts";

const NOT_KEPT = " This browser cannot save that choice, so it lasts only until the page is closed.";

async function download(url: string): Promise<Dictionary> {
  const bytes = await fetch(url)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (bytes === undefined)
    throw new Error("The word list could not be loaded. Check your connection, and try again.");
  return readDictionary(new Uint8Array(bytes), BUILT_IN_NAME);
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
    return kept && readDictionary(kept.bytes, kept.name);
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
    // One byte past the limit is enough for the reader to refuse it.
    const start = await file?.slice(0, MAX_WORD_LIST_BYTES + 1).arrayBuffer();
    const list = file && start && { name: file.name, bytes: new Uint8Array(start) };
    const own = list ? readDictionary(list.bytes, list.name) : undefined;
    this.#own = async () => own;
    const saving = list
      ? this.#database?.put("files", list, "word-list")
      : this.#database?.delete("files", "word-list");
    const isKept = await saving?.then(() => true).catch(() => false);
    const { isOwn, description } = await this.report();
    return { isOwn, description: isKept ? description : description + NOT_KEPT };
  }
}
