import { type Board, type ScoredWord, type Square, wordsFrom } from "@gridplay/core";
import type { Table } from "../game/screens.ts";

/** The words that a letter would start, by the host's word list, which may be on a server. */
export async function previewWords(
  table: Table,
  board: Board,
  square: Square,
  letter: string,
): Promise<ScoredWord[]> {
  // A first reading, in which nothing is a word, finds out what the rules want to know about.
  const asked = new Set<string>();
  const note = (word: string): boolean => {
    asked.add(word);
    return false;
  };
  wordsFrom(board, square, letter, { has: note });
  const verdicts = await Promise.all([...asked].map((word) => table.isWord(word)));
  return wordsFrom(board, square, letter, new Set([...asked].filter((_, index) => verdicts[index])));
}
