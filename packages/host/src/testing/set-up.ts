import { createComputer } from "@gridplay/ai/computer";
import type { Random } from "@gridplay/core";
import { newSecret } from "@gridplay/core";
import { type Dictionary, readDictionary } from "@gridplay/dictionary";
import type { Definition, Meanings } from "@gridplay/dictionary/meanings";
import type { Host } from "@gridplay/protocol";
import { vi } from "vitest";
import { LocalHost } from "../local-host.ts";
import { Referee, type RefereeOptions } from "../referee/referee.ts";
import type { Store } from "../storage/store.ts";

/** Generous, since tests must pass on a loaded machine. */
export const TIME_LIMIT = { timeout: 25_000 };

/** Seconds. It is longer than a test may take, so a wait that is not woken fails its test. */
export const LONG_WAIT = 30;

/** Makes one more player, with no games yet, on the same server or store as the others. */
export type NewPlayer = (name?: string) => Host | Promise<Host>;

/** A word list of just these words. */
export function dictionaryOf(name: string, ...words: string[]): Dictionary {
  return readDictionary(new TextEncoder().encode(words.join("\n")), name);
}

export const BOAT_DEFINITION: Definition = { meaning: "a small vessel", partOfSpeech: "noun" };

/** A referee with the real computer and a word list of a few words, of which only BOAT has a meaning. */
export function testReferee(store: Store, options: Partial<RefereeOptions> = {}): Referee {
  const dictionary = dictionaryOf("test words", "boat", "boats", "coat", "goat", "moat", "rate", "tone");
  const { trie } = dictionary;
  const computer = createComputer(
    async () => ({ words: trie, common: trie, everyday: trie }),
    async (id) => (await referee.lists.find(id))?.trie,
  );
  const meanings: Meanings = async (word) => (word === "BOAT" ? BOAT_DEFINITION : null);
  const referee: Referee = new Referee({
    store,
    computer,
    dictionary: async () => dictionary,
    meanings,
    ...options,
  });
  return referee;
}

/** The players of one referee. */
export function playersOf(referee: Referee): (name?: string) => Host {
  return (name) => new LocalHost(referee, { id: newSecret(), name });
}

/** Makes ids and secret seeds repeat from run to run, so that games stay ranked. The returned function ends that. */
export function seedSecrets(random: Random): () => void {
  const source = vi.spyOn(crypto, "getRandomValues");
  source.mockImplementation((bytes) => (bytes as Uint8Array).map(() => random.below(256)));
  return () => source.mockRestore();
}
