import { availableParallelism } from "node:os";
import { type Computer, unlessLight } from "@gridplay/ai";
import type { WordListMark } from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import { builtInDictionary, isBuiltIn, type PlayableList } from "@gridplay/dictionary/base";
import { Referee, type RefereeOptions, shareComputer } from "@gridplay/host";
import { HostError } from "@gridplay/protocol";
import type { Tinypool } from "tinypool";
import type { WordFlags } from "./flags.ts";
import { loadBuiltInTrie, shippedMeanings } from "./shipped.ts";
import { UsageError } from "./usage.ts";
import type { Jobs, SharedList, Task } from "./worker.ts";

/** One core is left to the screen or the server. */
const USUAL_THREADS = Math.max(1, availableParallelism() - 1);
/** A worker keeps its word lists for a while between moves. */
const IDLE_MS = 60_000;

/** Has a worker thread do a job. */
type RunJob = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<Awaited<ReturnType<Jobs[Job]>>>;

/** The word list in use, and a computer that plays from it. */
export interface Thinking {
  readonly computer: Computer;
  /** Uses the workers that make its moves. */
  readonly run: RunJob;
  /** The list for new games. */
  dictionary(): Promise<Dictionary>;
  /** Stops the workers. */
  close(): Promise<void>;
}

let loaded: Promise<Dictionary> | undefined;

/** The built-in words, which the daily puzzles use whatever list is loaded. */
function builtIn(): Promise<Dictionary> {
  loaded ??= loadBuiltInTrie("words").then(builtInDictionary);
  return loaded;
}

/** The user's own word list, if the flags name one. It is read at once, so that a bad one is refused before any game. */
export async function loadOwnWords(flags: WordFlags): Promise<Dictionary | undefined> {
  const { words, keepCapitals, language } = flags;
  // The cache brings node:crypto, which a first screen would wait for.
  if (words !== undefined)
    return (await import("./word-cache.ts")).loadThroughCache(words, { keepCapitals, language });
  if (!keepCapitals && language === undefined) return undefined;
  const flag = keepCapitals ? "--keep-capitals" : "--language";
  throw new UsageError(`${flag} is for a list of your own. Give --words FILE too, or leave it out.`);
}

async function openPool(maxThreads: number): Promise<Tinypool> {
  // A game against a light level never needs it.
  const { Tinypool: Pool } = await import("tinypool");
  const filename = new URL("./worker.js", import.meta.url).href;
  return new Pool({ filename, minThreads: 1, maxThreads, idleTimeout: IDLE_MS });
}

const sharedLists = new WeakMap<PlayableList, SharedList>();

/** A list as workers take it. Its trie is copied once, to where they all can read it. */
function share(list: PlayableList): SharedList {
  const known = sharedLists.get(list);
  if (known) return known;
  const data = list.trie.toData();
  const nodes = new Int32Array(new SharedArrayBuffer(data.nodes.byteLength));
  nodes.set(data.nodes);
  const shared = { id: list.id, trie: { ...data, nodes } };
  sharedLists.set(list, shared);
  return shared;
}

/** The id of a job's list, unless a worker has the words already. A view or a contest is a job's first argument. */
function listIdOf([subject]: readonly unknown[]): string | undefined {
  const { wordList } = subject as { readonly wordList?: WordListMark };
  return wordList === undefined || wordList.words || isBuiltIn(wordList.id) ? undefined : wordList.id;
}

interface ThinkingOptions {
  readonly isServer?: boolean;
  /** How many threads each pool of workers has. */
  readonly threads?: number;
  /** Finds a game's list by its id, where that can be another than the one for new games. */
  readonly findList?: (id: string) => Promise<PlayableList | undefined>;
}

/** A computer that thinks in worker threads. */
export function startThinking(ownWords?: Dictionary, options: ThinkingOptions = {}): Thinking {
  const { isServer = false, threads = USUAL_THREADS, findList = async () => ownWords } = options;
  const closing = new AbortController();
  const pools: Promise<Tinypool>[] = [];
  // A pool starts with its first job, so a game that needs none pays nothing.
  const inPool =
    (index: number): RunJob =>
    async (job, ...args) => {
      const id = listIdOf(args);
      const list = id === undefined ? undefined : await findList(id);
      closing.signal.throwIfAborted();
      pools[index] ??= openPool(threads);
      const task: Task = { job, args, list: list && share(list) };
      return (await pools[index]).run(task).catch((error) => {
        // A job that was cut short by `close` is no fault.
        throw closing.signal.reason ?? error;
      });
    };
  const forMoves = inPool(0);
  // On a server a move must find its thread free and warm, however many hints are waiting.
  const forAdvice = inPool(isServer ? 1 : 0);
  return {
    dictionary: async () => ownWords ?? builtIn(),
    computer: {
      move: unlessLight((...args) => forMoves("move", ...args)),
      learned: (...args) => forAdvice("learned", ...args),
      hint: (...args) => forAdvice("hint", ...args),
      coach: (...args) => forAdvice("coach", ...args),
      judgeShot: (...args) => forAdvice("judgeShot", ...args),
      judgeLetter: (...args) => forAdvice("judgeLetter", ...args),
      ownPuzzle: (...args) => forAdvice("ownPuzzle", ...args),
      puzzle: (...args) => forMoves("puzzle", ...args),
    },
    run: forMoves,
    async close() {
      closing.abort(new HostError("unavailable", "Gridplay is stopping."));
      await Promise.all(pools.map(async (pool) => (await pool).destroy()));
    },
  };
}

/** A referee with a computer of its own. `close` stops the computer, and closes the store. */
export function startReferee(
  store: RefereeOptions["store"] & { close?(): Promise<void> },
  {
    ownWords,
    isServer,
    ...options
  }: Partial<RefereeOptions> & { ownWords?: Dictionary; isServer?: true } = {},
): { readonly referee: Referee; close(): Promise<unknown> } {
  const findList = (id: string) => referee.lists.find(id);
  const { computer, dictionary, close } = startThinking(ownWords, { isServer, findList });
  const computerFor = isServer && shareComputer(computer, USUAL_THREADS);
  const words = { dictionary, builtIn, meanings: shippedMeanings() };
  const referee: Referee = new Referee({ store, computer, computerFor, ...words, ...options });
  return { referee, close: () => Promise.all([close(), store.close?.()]) };
}
