import { alphabetOf, calculateScore, isEnglish, type MyScrabbleView, spell } from "@gridplay/core";
import { BUILT_IN_NAME } from "@gridplay/dictionary/base";
import type { Definition } from "@gridplay/dictionary/meanings";
import type { Host, WordVerdict } from "./host.ts";

/** What a game, as its view or its review has it, makes of a word: by its own list, and with its own tiles. */
export async function lookUpWord(
  host: Pick<Host, "word">,
  game: Pick<MyScrabbleView, "wordList" | "tiles">,
  typed: string,
): Promise<WordVerdict> {
  const { wordList, tiles } = game;
  const word = spell(typed, alphabetOf(tiles));
  const verdict = (valid: boolean, definition: Definition | null = null): WordVerdict => ({
    word,
    valid,
    score: valid ? calculateScore(word, game) : 0,
    definition,
  });
  if (wordList.words === undefined) {
    const { valid, definition } = await host.word(word, wordList.id);
    return verdict(valid, definition);
  }
  const entry = wordList.words.find((each) => each.word === word);
  if (entry?.meaning) return verdict(true, { meaning: entry.meaning });
  if (entry === undefined || !isEnglish(wordList)) return verdict(entry !== undefined);
  return verdict(true, (await host.word(word, BUILT_IN_NAME)).definition);
}
