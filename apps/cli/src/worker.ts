import type { Vocabulary } from "@gridplay/ai";
import { type MyScrabbleContest, playBattleshipGame, playMyScrabbleGame } from "@gridplay/ai/arena";
import { createComputer } from "@gridplay/ai/computer";
import { Trie, type TrieData } from "@gridplay/dictionary/base";
import { Tinypool } from "tinypool";
import { loadBuiltInTrie } from "./shipped.ts";

const ownWords: TrieData | undefined = Tinypool.workerData;
let loaded: Promise<Vocabulary> | undefined;
let loadedOwn: Promise<Vocabulary> | undefined;

async function loadVocabulary(own?: TrieData): Promise<Vocabulary> {
  return {
    words: own ? Trie.fromData(own) : await loadBuiltInTrie("words"),
    common: await loadBuiltInTrie("common"),
    everyday: await loadBuiltInTrie("everyday"),
  };
}

/** A daily puzzle is the same for everyone, so it keeps to these words whatever list is in use. */
function builtIn(): Promise<Vocabulary> {
  loaded ??= loadVocabulary();
  return loaded;
}

function vocabulary(): Promise<Vocabulary> {
  if (ownWords === undefined) return builtIn();
  loadedOwn ??= loadVocabulary(ownWords);
  return loadedOwn;
}

const jobs = {
  ...createComputer(builtIn, async () => (await vocabulary()).words),
  playBattleshipGame,
  playMyScrabbleGame: async (contest: MyScrabbleContest, index: number) =>
    playMyScrabbleGame(contest, index, await vocabulary()),
};

/** What a worker can be asked to do. */
export type Jobs = typeof jobs;

export default function work({ job, args }: { job: keyof Jobs; args: unknown[] }): unknown {
  return Reflect.apply(jobs[job], undefined, args);
}
