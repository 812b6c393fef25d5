import { calculateScore, type Lexicon } from "@gridplay/core";
import { foldWord } from "@gridplay/dictionary/base";
import type { Meanings } from "@gridplay/dictionary/meanings";
import { HostError } from "./errors.ts";
import type { WordVerdict } from "./host.ts";

/** What a word list and the meanings say of a word. Meanings that cannot be read are refused, not taken for none. */
export async function judgeWord(typed: string, words: Lexicon, meanings: Meanings): Promise<WordVerdict> {
  const word = foldWord(typed);
  if (!words.has(word)) return { word, valid: false, score: 0, definition: null };
  const definition = await meanings(word).catch((cause: unknown) => {
    const message = `${word} is in the word list, but its meaning could not be loaded. Try again.`;
    throw new HostError("unavailable", message, { cause });
  });
  return { word, valid: true, score: calculateScore(word), definition };
}
