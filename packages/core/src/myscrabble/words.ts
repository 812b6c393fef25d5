import * as z from "zod/mini";
import { type Infer, scoreSchema, textUpTo } from "../schema.ts";
import { type Board, letterOn, type Square } from "./board.ts";
import { calculateScore } from "./tiles.ts";

/** The words that count. */
export interface Lexicon {
  /** Whether this word, in capitals, is one. */
  has(word: string): boolean;
}

/** Which word list a game was begun with. The name has room for any file's. */
export const wordListMarkSchema = z.object({ id: textUpTo(100), name: textUpTo(1000) });
export interface WordListMark extends Infer<typeof wordListMarkSchema> {}

/** Shorter words score nothing. */
export const SHORTEST_WORD = 4;

/** The eight directions in which a word can read from its first letter. */
export const DIRECTIONS = [
  "right",
  "down-right",
  "down",
  "down-left",
  "left",
  "up-left",
  "up",
  "up-right",
] as const;
/** One of {@link DIRECTIONS}. */
export type Direction = (typeof DIRECTIONS)[number];

/** One step in each direction. */
export const STEPS: Record<Direction, Square> = {
  right: { x: 1, y: 0 },
  "down-right": { x: 1, y: 1 },
  down: { x: 0, y: 1 },
  "down-left": { x: -1, y: 1 },
  left: { x: -1, y: 0 },
  "up-left": { x: -1, y: -1 },
  up: { x: 0, y: -1 },
  "up-right": { x: 1, y: -1 },
};

/** A word that can score. */
export const wordSchema = z.string().check(z.regex(/^[A-Z]{4,8}$/));

/** A word that a letter starts. */
export const scoredWordSchema = z.object({
  word: wordSchema,
  direction: z.enum(DIRECTIONS),
  score: scoreSchema,
});
export interface ScoredWord extends Infer<typeof scoredWordSchema> {}

function stepped({ x, y }: Square, direction: Direction, steps: number): Square {
  return { x: x + STEPS[direction].x * steps, y: y + STEPS[direction].y * steps };
}

/** The squares of a word, from its first letter on. */
export function squaresOfWord(start: Square, { word, direction }: ScoredWord): Square[] {
  return [...word].map((_, index) => stepped(start, direction, index));
}

/** What a letter on this square would score: in each direction, the longest word that it starts. */
export function wordsFrom(board: Board, square: Square, letter: string, lexicon: Lexicon): ScoredWord[] {
  return DIRECTIONS.flatMap((direction) => {
    let longest: string | undefined;
    let text = letter;
    for (let next = letterOn(board, stepped(square, direction, 1)); next !== undefined; ) {
      text += next;
      if (text.length >= SHORTEST_WORD && lexicon.has(text)) longest = text;
      next = letterOn(board, stepped(square, direction, text.length));
    }
    return longest === undefined ? [] : [{ word: longest, direction, score: calculateScore(longest) }];
  });
}

/** The sum of some scores. */
export function totalScore(scored: readonly { readonly score: number }[]): number {
  return scored.reduce((sum, { score }) => sum + score, 0);
}
