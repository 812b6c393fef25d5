import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { playerOf } from "@gridplay/ai";
import type { Dictionary } from "@gridplay/dictionary";
import { builtInDictionary } from "@gridplay/dictionary/base";
import { openMeanings } from "@gridplay/dictionary/node";
import { createComputer, type Reviewer } from "@gridplay/host";
import type { Meanings } from "@gridplay/protocol";
import envPaths from "env-paths";
import { loadBuiltInTrie } from "./built-in-words.ts";
import { loadOwnWords, type WordFlags } from "./words.ts";
import { Workers } from "./workers.ts";

/** Where the user's games and tokens are kept. */
export function dataFolder(): string {
  return resolve(process.env.GRIDPLAY_HOME || envPaths("gridplay", { suffix: "" }).data);
}

export function databasePath(): string {
  return join(dataFolder(), "gridplay.db");
}

/** The built page, which lies beside the bundle. */
export function pageFolder(): string {
  return fileURLToPath(new URL("../page", import.meta.url));
}

/** The meanings are shipped once, among the page's files. */
export function shippedMeanings(): Meanings {
  return openMeanings(join(pageFolder(), "meanings"));
}

/** The word list in use, and a computer that plays from it. */
export interface Thinking extends Reviewer {
  /** The built-in words, which the daily puzzles use whatever list is loaded. */
  builtIn(): Promise<Dictionary>;
  /** How many threads each pool of workers has. */
  readonly jobsAtOnce: number;
  /** Stops the workers. */
  close(): Promise<void>;
}

/** A user's own word list is read at once, so that a bad one is refused before any game. */
export async function startThinking(flags: WordFlags, { isShared = false } = {}): Promise<Thinking> {
  const ownWords = await loadOwnWords(flags);
  let loaded: Promise<Dictionary> | undefined;
  const builtIn = (): Promise<Dictionary> => {
    loaded ??= loadBuiltInTrie("words").then(builtInDictionary);
    return loaded;
  };
  // One core is left to the screen or the server.
  const jobsAtOnce = Math.max(1, availableParallelism() - 1);
  const forMoves = new Workers(jobsAtOnce, ownWords);
  // On a server a move must find its thread free and warm, however many hints are waiting.
  const forAdvice = isShared ? new Workers(jobsAtOnce, ownWords) : forMoves;
  const here = createComputer(() => Promise.reject(new Error("Only the workers load the word lists.")));
  return {
    dictionary: async () => ownWords ?? builtIn(),
    builtIn,
    computer: {
      move(view, level, seed, memory) {
        const isLight = playerOf(view.game).lightLevels.includes(level);
        return isLight ? here.move(view, level, seed) : forMoves.run("move", view, level, seed, memory);
      },
      hint: (...args) => forAdvice.run("hint", ...args),
      judgeShot: (...args) => forAdvice.run("judgeShot", ...args),
      judgeLetter: (...args) => forAdvice.run("judgeLetter", ...args),
      puzzle: (...args) => forMoves.run("puzzle", ...args),
    },
    jobsAtOnce,
    async close() {
      for (const workers of new Set([forMoves, forAdvice])) await workers.close();
    },
  };
}
