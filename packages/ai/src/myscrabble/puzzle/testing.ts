import {
  type Board,
  ENGLISH_TILES,
  emptySquares,
  type Lexicon,
  totalScore,
  withLetter,
  wordsFrom,
} from "@gridplay/core";

/**
 * The most that a greedy player scores with a rack, the slow and obvious way. It takes only moves whose words are all
 * in `known`.
 */
export function greedyByTheRules(board: Board, rack: string, words: Lexicon, known = words): number {
  const moves = emptySquares(board)
    .flatMap((square) =>
      [...rack].map((letter) => ({
        square,
        letter,
        scored: wordsFrom(board, square, letter, words, ENGLISH_TILES),
      })),
    )
    .filter(({ scored }) => scored.length > 0 && scored.every(({ word }) => known.has(word)));
  const most = Math.max(...moves.map(({ scored }) => totalScore(scored)));
  const totals = moves
    .filter(({ scored }) => totalScore(scored) === most)
    .map(
      ({ square, letter }) =>
        most + greedyByTheRules(withLetter(board, square, letter), rack.replace(letter, ""), words, known),
    );
  return Math.max(0, ...totals);
}
