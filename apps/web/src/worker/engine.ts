/* The worker in which this browser's own games are played, off the page's thread. */

import "./transfer.ts";
import { type Computer, unlessLight } from "@gridplay/ai";
import type { ReadOptions } from "@gridplay/dictionary/base";
import { LocalHost, MemoryStore, Referee, reviewRecord, type UnsavedMarks } from "@gridplay/host";
import { type GameRecord, type Host, pause, type ReviewProgress } from "@gridplay/protocol";
import { expose } from "comlink";
import { meanings } from "../meanings.ts";
import { NO_STORAGE, openDatabase } from "./database.ts";
import { IndexedStore } from "./indexed-store.ts";
import type { PuzzleOptions, Tokens } from "./player-files.ts";
import { trieOf, WordLists } from "./word-lists.ts";

const DATABASE = "gridplay";

const files = (): Promise<typeof import("./player-files.ts")> => import("./player-files.ts");

/** New games have another word list, a backup has been restored, something deleted, or the site's data has been cleared. */
export type EngineNews = "word-list" | "restored" | "deleted" | "cleared";

/** All that the worker does for the page: a host, and the reading of players' files. */
export type Engine = Omit<Host, "linkAddress"> & ReturnType<typeof servicesOf>;

/** What the page provides once it has connected: a listener, and a place for the marks of unsaved games. */
const page = {
  tell: (_: EngineNews): void => {},
  marks: { has: async () => false, set: async () => {} } as UnsavedMarks,
};

/** The strong levels, hints and reviews, which are loaded when they are first needed. */
function lateComputer(lists: WordLists, find: Referee["lists"]["find"]): Computer {
  const load = async (): Promise<Computer> =>
    (await import("@gridplay/ai/computer")).createComputer(
      () => lists.vocabulary(),
      async (id) => (await find(id))?.trie,
    );
  // A review is one long chain of judgements. A pause before each lets the page's other calls through.
  const loadAfterPause = (): Promise<Computer> => pause(0).then(load);
  return {
    move: unlessLight(async (...args) => (await load()).move(...args)),
    hint: async (...args) => (await load()).hint(...args),
    coach: async (...args) => (await load()).coach(...args),
    puzzle: async (...args) => (await load()).puzzle(...args),
    ownPuzzle: async (...args) => (await load()).ownPuzzle(...args),
    learned: async (...args) => (await load()).learned(...args),
    judgeShot: async (...args) => (await loadAfterPause()).judgeShot(...args),
    judgeLetter: async (...args) => (await loadAfterPause()).judgeLetter(...args),
  };
}

/** What the page asks of the worker besides the calls of a host. */
function servicesOf(host: LocalHost, referee: Referee, lists: WordLists) {
  return {
    async connect(tell: typeof page.tell, has: UnsavedMarks["has"], set: UnsavedMarks["set"]) {
      page.tell = tell;
      Object.assign(page.marks, { has, set });
    },
    readRecord: async (file: File) => (await files()).readRecord(file),
    backupFile: async (tokens: Tokens) => (await files()).backupFile(host, tokens),
    restoreFile: async (file: File, own: Tokens) => (await files()).restoreFile(host, file, own),
    reviewRecord: (record: GameRecord, onProgress?: ReviewProgress) =>
      reviewRecord(record, referee, onProgress),
    makePuzzle: async (file: File, seed: string, options: PuzzleOptions) =>
      (await files()).makePuzzle(file, options, referee.computer, seed),
    wordListReport: () => lists.report(),
    useWordList: (options: ReadOptions, file?: File | null) => lists.use(options, file),
    trieOf: async (text: string) => trieOf(text),
  };
}

/** Where nothing can be stored the engine plays in memory, and every game says so. */
async function openEngine(): Promise<Engine> {
  const onCleared = (): void => {
    page.tell("cleared");
    lists.reload();
  };
  const database = await openDatabase(DATABASE, onCleared).catch(() => undefined);
  const lists = new WordLists(database, () => page.tell("word-list"));
  const referee: Referee = new Referee({
    store: database ? new IndexedStore(database, DATABASE) : new MemoryStore(NO_STORAGE),
    computer: lateComputer(lists, (id) => referee.lists.find(id)),
    dictionary: () => lists.inUse(),
    builtIn: lists.builtIn,
    meanings,
    playOnUnsaved: true,
    unsavedMarks: page.marks,
  });
  const host = new LocalHost(referee);
  return Object.assign(host, servicesOf(host, referee, lists));
}

void openEngine().then((engine) => {
  expose(engine);
  postMessage("ready");
});
