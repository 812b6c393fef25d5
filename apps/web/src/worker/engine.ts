import type { Computer } from "@gridplay/ai";
import { unlessLight } from "@gridplay/ai";
import { Trie, type TrieData } from "@gridplay/dictionary/base";
import { LocalHost, MemoryStore, Referee, reviewRecord, type UnsavedMarks } from "@gridplay/host";
import type { GameRecord, GameReview, Host, ReviewProgress } from "@gridplay/protocol";
import { pause } from "@gridplay/protocol";
import { meanings } from "../meanings.ts";
import { NO_STORAGE, openDatabase } from "./database.ts";
import { IndexedStore } from "./indexed-store.ts";
import type { BackupFile, RestoredFile, Tokens } from "./player-files.ts";
import { type WordListReport, WordLists } from "./word-lists.ts";

const DATABASE = "gridplay";

const files = (): Promise<typeof import("./player-files.ts")> => import("./player-files.ts");

/** Another word list is in use, a backup has been restored, or the site's data has been cleared. */
export type EngineNews = "word-list" | "restored" | "cleared";

/** All that the worker does for the page: a host, and the reading of players' files. */
export interface Engine extends Omit<Host, "wordList" | "linkAddress"> {
  readRecord(file: File): Promise<GameRecord>;
  backupFile(tokens: Tokens): Promise<BackupFile>;
  restoreFile(file: File, own: Tokens): Promise<RestoredFile>;
  reviewRecord(record: GameRecord, onProgress?: ReviewProgress): Promise<GameReview>;
  wordListReport(): Promise<WordListReport>;
  /** Plays with this list from now on, or with null with the built-in one. */
  useWordList(file: File | null, keepCapitals: boolean): Promise<WordListReport>;
  /** The list in use or the built-in one, in the form in which the page looks words up. */
  wordTrie(isBuiltIn: boolean): Promise<TrieData>;
  /** The same for a server's list. */
  trieOf(text: string): Promise<TrieData>;
  watch(listener: (news: EngineNews) => void): Promise<void>;
  /** Lends the page's own storage, which a worker cannot reach, and which has room when the database has none. */
  keepMarksWith(has: UnsavedMarks["has"], set: UnsavedMarks["set"]): Promise<void>;
}

/** The strong levels, hints and reviews, which are loaded when they are first needed. */
function lateComputer(lists: WordLists): Computer {
  const load = async (): Promise<Computer> =>
    (await import("@gridplay/ai/computer")).createComputer(
      () => lists.vocabulary(),
      () => lists.vocabulary(lists.builtIn()),
    );
  // A review is one long chain of judgements. A pause before each lets the page's other calls through.
  const loadAfterPause = (): Promise<Computer> => pause(0).then(load);
  return {
    move: unlessLight(async (...args) => (await load()).move(...args)),
    hint: async (...args) => (await load()).hint(...args),
    puzzle: async (...args) => (await load()).puzzle(...args),
    learned: async (...args) => (await load()).learned(...args),
    judgeShot: async (...args) => (await loadAfterPause()).judgeShot(...args),
    judgeLetter: async (...args) => (await loadAfterPause()).judgeLetter(...args),
  };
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
  const unsavedMarks: UnsavedMarks = { has: async () => false, set: async () => {} };
  const referee = new Referee({
    store: database ? new IndexedStore(database, DATABASE) : new MemoryStore(NO_STORAGE),
    computer: lateComputer(lists),
    dictionary: () => lists.dictionary(),
    builtIn: lists.builtIn,
    meanings,
    playOnUnsaved: true,
    unsavedMarks,
  });
  const host = new LocalHost(referee);
  return Object.assign(host, {
    readRecord: async (file: File) => (await files()).readRecord(file),
    backupFile: async (tokens: Tokens) => (await files()).backupFile(host, tokens),
    restoreFile: async (file: File, own: Tokens) => (await files()).restoreFile(host, file, own),
    reviewRecord: (record: GameRecord, onProgress?: ReviewProgress) =>
      reviewRecord(record, referee, onProgress),
    wordListReport: () => lists.report(),
    useWordList: (file: File | null, keepCapitals: boolean) => lists.use(file, keepCapitals),
    wordTrie: async (isBuiltIn: boolean) =>
      (await (isBuiltIn ? lists.builtIn() : lists.dictionary())).trie.toData(),
    trieOf: async (text: string) => Trie.fromWords(text.trim().split("\n")).toData(),
    async keepMarksWith(has: UnsavedMarks["has"], set: UnsavedMarks["set"]) {
      Object.assign(unsavedMarks, { has, set });
    },
    async watch(listener: typeof tell) {
      tell = listener;
    },
  });
}
