import { createComputer } from "@gridplay/ai/computer";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { MemoryStore } from "@gridplay/host";
import { placesOf } from "./set-up.ts";

const [builtIn, everyday] = await Promise.all([loadBuiltIn(), loadBuiltIn("everyday")]);

/** It knows the real words, without which no word puzzle can be made. */
export const computer = createComputer(async () => ({
  words: builtIn.trie,
  common: everyday.trie,
  everyday: everyday.trie,
}));

/** The list in use has none of a puzzle's words. */
export function placeWithPuzzles() {
  const meanings = async (asked) => ({ word: asked, partOfSpeech: "noun", meaning: "a thing" });
  return placesOf(new MemoryStore(), { local: { computer, builtIn: async () => builtIn, meanings } });
}
