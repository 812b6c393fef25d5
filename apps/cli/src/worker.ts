import type { BuiltInLists } from "@gridplay/ai";
import { type MyScrabbleContest, playBattleshipGame, playMyScrabbleGame } from "@gridplay/ai/arena";
import { createComputer } from "@gridplay/ai/computer";
import { Trie, type TrieData } from "@gridplay/dictionary/base";
import { loadBuiltInTrie } from "./shipped.ts";

/** How many lists stay ready besides the built-in ones. */
const KEPT_LISTS = 4;

let loaded: Promise<BuiltInLists> | undefined;
/** By id. A list is kept since the search builds up what it knows of a trie. */
const ownLists = new Map<string, Trie>();

async function loadBuiltIn(): Promise<BuiltInLists> {
  return {
    words: await loadBuiltInTrie("words"),
    common: await loadBuiltInTrie("common"),
    everyday: await loadBuiltInTrie("everyday"),
  };
}

function builtIn(): Promise<BuiltInLists> {
  loaded ??= loadBuiltIn();
  return loaded;
}

async function ownList(id: string): Promise<Trie | undefined> {
  return ownLists.get(id);
}

const jobs = {
  ...createComputer(builtIn, ownList),
  playBattleshipGame,
  playMyScrabbleGame: (contest: MyScrabbleContest, index: number) =>
    playMyScrabbleGame(contest, index, { builtIn, ownList }),
};

/** What a worker can be asked to do. */
export type Jobs = typeof jobs;

/** A word list whose trie is in shared memory, so that sending it copies nothing. */
export interface SharedList {
  readonly id: string;
  readonly trie: TrieData;
}

/** A job, with the list of its game unless that is the built-in one. */
export interface Task {
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
  readonly list: SharedList | undefined;
}

export default function work({ job, args, list }: Task): unknown {
  if (list && !ownLists.has(list.id)) {
    if (ownLists.size === KEPT_LISTS) ownLists.clear();
    ownLists.set(list.id, Trie.fromData(list.trie));
  }
  return Reflect.apply(jobs[job], undefined, args);
}
