import { availableParallelism } from "node:os";
import { unlessLight } from "@gridplay/ai";
import type { Dictionary } from "@gridplay/dictionary";
import { builtInDictionary } from "@gridplay/dictionary/base";
import { loadDictionary } from "@gridplay/dictionary/node";
import type { Reviewer } from "@gridplay/host";
import { HostError } from "@gridplay/protocol";
import type { Tinypool } from "tinypool";
import type { WordFlags } from "./flags.ts";
import { loadBuiltInTrie } from "./shipped.ts";
import { UsageError } from "./usage.ts";
import type { Jobs } from "./worker.ts";

/** The word list in use, and a computer that plays from it. */
export interface Thinking extends Reviewer {
  /** The built-in words, which the daily puzzles use whatever list is loaded. */
  builtIn(): Promise<Dictionary>;
  /** The workers that make its moves. */
  readonly workers: Workers;
  /** How many threads each pool of workers has. */
  readonly jobsAtOnce: number;
  /** Stops the workers. */
  close(): Promise<void>;
}

/** The user's own word list, if the flags name one. It is read at once, so that a bad one is refused before any game. */
export async function loadOwnWords({ words, keepCapitals }: WordFlags): Promise<Dictionary | undefined> {
  if (keepCapitals && words === undefined)
    throw new UsageError(
      "--keep-capitals is for a list of your own. Give --words FILE too, or leave it out.",
    );
  return words === undefined ? undefined : loadDictionary(words, { keepCapitals });
}

/** Threads for heavy thinking. They start with the first job, so a game that needs none pays nothing. */
class Workers {
  readonly #count: number;
  readonly #ownWords: Dictionary | undefined;
  readonly #closing = new AbortController();
  #pool: Promise<Tinypool> | undefined;

  constructor(count: number, ownWords: Dictionary | undefined) {
    this.#count = count;
    this.#ownWords = ownWords;
  }

  async run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    try {
      this.#closing.signal.throwIfAborted();
      this.#pool ??= this.#start();
      return await (await this.#pool).run({ job, args });
    } catch (error) {
      // A job that was cut short by `close` is no fault.
      this.#closing.signal.throwIfAborted();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#closing.abort(new HostError("unavailable", "Gridplay is stopping."));
    await (await this.#pool)?.destroy();
  }

  async #start(): Promise<Tinypool> {
    // A game against a light level never needs it.
    const { Tinypool: Pool } = await import("tinypool");
    return new Pool({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 1,
      maxThreads: this.#count,
      // A worker keeps its word lists for a while between moves.
      idleTimeout: 60_000,
      workerData: this.#ownWords?.trie.toData(),
    });
  }
}

/** Unless told otherwise, it leaves one core to the screen or the server. */
export function startThinking(
  ownWords?: Dictionary,
  { isShared = false, jobsAtOnce = Math.max(1, availableParallelism() - 1) } = {},
): Thinking {
  let loaded: Promise<Dictionary> | undefined;
  const builtIn = (): Promise<Dictionary> => {
    loaded ??= loadBuiltInTrie("words").then(builtInDictionary);
    return loaded;
  };
  const forMoves = new Workers(jobsAtOnce, ownWords);
  // On a server a move must find its thread free and warm, however many hints are waiting.
  const forAdvice = isShared ? new Workers(jobsAtOnce, ownWords) : forMoves;
  return {
    dictionary: async () => ownWords ?? builtIn(),
    builtIn,
    computer: {
      move: unlessLight((...args) => forMoves.run("move", ...args)),
      learned: (...args) => forAdvice.run("learned", ...args),
      hint: (...args) => forAdvice.run("hint", ...args),
      judgeShot: (...args) => forAdvice.run("judgeShot", ...args),
      judgeLetter: (...args) => forAdvice.run("judgeLetter", ...args),
      puzzle: (...args) => forMoves.run("puzzle", ...args),
    },
    workers: forMoves,
    jobsAtOnce,
    async close() {
      for (const workers of new Set([forMoves, forAdvice])) await workers.close();
    },
  };
}
