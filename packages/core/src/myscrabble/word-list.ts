import * as z from "zod/mini";
import { doc, type Infer, listUpTo, textUpTo } from "../schema.ts";
import { type Lexicon, wordSchema } from "./board.ts";
import { ENGLISH_TILES, type Tiles } from "./tiles.ts";

/** The most words that a puzzle from one's own words carries. */
export const MOST_PUZZLE_WORDS = 30;
/** The most characters in the meaning of such a word. */
export const LONGEST_PUZZLE_MEANING = 120;

/** Which word list a game is played with. The name has room for any file's. */
export const wordListMarkSchema = z.object({
  id: doc(textUpTo(100), "A fingerprint of its words: the `list` of `GET /words`."),
  name: textUpTo(1000),
  language: doc(
    z.optional(z.string().check(z.regex(/^[a-z]{2,3}$/))),
    "A code such as `de`, or `und` for a list that fits no language. Older games have none, and the English tiles.",
  ),
  words: doc(
    z.optional(
      listUpTo(
        MOST_PUZZLE_WORDS,
        z.object({ word: wordSchema, meaning: z.optional(textUpTo(LONGEST_PUZZLE_MEANING)) }),
      ),
    ),
    "Only in a puzzle from one's own words: the whole list.",
  ),
});
export interface WordListMark extends Infer<typeof wordListMarkSchema> {}

/** What a new game needs of its word list. */
export interface WordList extends Lexicon {
  readonly id: string;
  readonly name: string;
  readonly language: string;
  readonly tiles: Tiles;
  /** Its words of at most so many letters, in capitals. */
  words(longest?: number): Iterable<string>;
}

/** The list of a game that has no words. */
export const NO_WORDS: WordList = {
  id: "",
  name: "",
  language: "en",
  tiles: ENGLISH_TILES,
  has: () => false,
  words: () => [],
};

/** What a game remembers of its list. */
export function markOf({ id, name, language }: WordList): WordListMark {
  return { id, name, language };
}

/** The code of a game's language. Before games had one, every list was read as English. */
export function languageOf({ language = "en" }: Pick<WordListMark, "language">): string {
  return language;
}

/** Whether a game's list is read as English. */
export function isEnglish(list: Pick<WordListMark, "language">): boolean {
  return languageOf(list) === "en";
}

/** The words that a puzzle from one's own words carries; undefined for any other list. */
export function carriedWords({ words }: Pick<WordListMark, "words">): ReadonlySet<string> | undefined {
  return words && new Set(words.map(({ word }) => word));
}
