import { quote } from "@gridplay/core";
import { Trie, type TrieData } from "@gridplay/dictionary/base";
import {
  type Computer,
  createComputer,
  type GameRecord,
  type GameReview,
  type Host,
  HostError,
  LocalHost,
  MAX_RECORD_BYTES,
  MemoryStore,
  parseRecord,
  Referee,
  type ReviewProgress,
  reviewRecord,
} from "@gridplay/host";
import { NO_STORAGE, openDatabase } from "./database.ts";
import { IndexedStore } from "./indexed-store.ts";
import { type WordListReport, WordLists } from "./word-lists.ts";

const DATABASE = "gridplay";

/** Another word list is in use, or the site's data has been cleared. */
export type EngineNews = "word-list" | "cleared";

/** All that the worker does for the page: a host, and the reading of players' files. */
export interface Engine extends Required<Omit<Host, "invitation" | "wordList">> {
  readRecord(file: File): Promise<GameRecord>;
  reviewRecord(record: GameRecord, onProgress?: ReviewProgress): Promise<GameReview>;
  wordListReport(): Promise<WordListReport>;
  /** Plays with this list from now on, or with null with the built-in one. */
  useWordList(file: File | null, keepCapitals: boolean): Promise<WordListReport>;
  /** The list in use, or one from a server's text, in the form in which the page looks words up. */
  wordTrie(text?: string): Promise<TrieData>;
  watch(listener: (news: EngineNews) => void): Promise<void>;
}

/** A review is one long chain of judgements. A pause before each lets the page's other calls through. */
function sharingTheThread(computer: Computer): Computer {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  return {
    ...computer,
    judgeShot: (...args) => pause().then(() => computer.judgeShot(...args)),
    judgeLetter: (...args) => pause().then(() => computer.judgeLetter(...args)),
  };
}

async function readRecord(file: File): Promise<GameRecord> {
  if (file.size <= MAX_RECORD_BYTES) return parseRecord(await file.text(), quote(file.name));
  const message = `${quote(file.name)} is too large to be an exported game. Choose a file that export has written.`;
  throw new HostError("damaged-game", message);
}

/** The engine of this browser. Where nothing can be stored it plays in memory, and every game says so. */
export async function openEngine(): Promise<Engine> {
  let tell = (_: EngineNews): void => {};
  const onCleared = (): void => {
    tell("cleared");
    lists.reload();
  };
  const database = await openDatabase(DATABASE, onCleared).catch(() => undefined);
  const lists = new WordLists(database, () => tell("word-list"));
  const referee = new Referee({
    store: database ? new IndexedStore(database, DATABASE) : new MemoryStore(NO_STORAGE),
    computer: sharingTheThread(
      createComputer(
        () => lists.vocabulary(),
        () => lists.vocabulary(lists.builtIn()),
      ),
    ),
    dictionary: () => lists.dictionary(),
    meanings: async (word) => (await import("../meanings.ts")).meanings(word),
    playOnUnsaved: true,
  });
  return Object.assign(new LocalHost(referee), {
    readRecord,
    reviewRecord: (record: GameRecord, onProgress?: ReviewProgress) =>
      reviewRecord(record, referee, onProgress),
    wordListReport: () => lists.report(),
    useWordList: (file: File | null, keepCapitals: boolean) => lists.use(file, keepCapitals),
    wordTrie: async (text?: string) =>
      (text === undefined
        ? (await lists.dictionary()).trie
        : Trie.fromWords(text.trim().split("\n"))
      ).toData(),
    async watch(listener: typeof tell) {
      tell = listener;
    },
  });
}
