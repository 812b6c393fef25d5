import { emptySquares, other, type Play, totalScore, withLetter, withSeat, wordsFrom } from "@gridplay/core";
import { ALPHABET, membersOf, setOf } from "./letters.ts";
import { cellOf, type Placing, ScoringBoard, squareOf } from "./scoring-board.ts";
import type { Situation } from "./search-state.ts";
import { type KnownWords, keepsTo } from "./vocabulary.ts";

/** A move of the search, with its words as the rules score them. */
export function playOf(
  { board, seat }: Pick<Situation, "board" | "seat">,
  placing: Placing,
  vocabulary: KnownWords,
): Play {
  const letter = ALPHABET.charAt(placing.letter);
  const square = squareOf(placing.cell);
  const words = wordsFrom(board, square, letter, vocabulary.words);
  return { seat, letter, ...square, score: totalScore(words), words };
}

/** The situation after a play, but before its player has drawn. */
export function after({ board, racks, moves }: Situation, play: Play): Situation {
  const { seat, letter } = play;
  return {
    seat: other(seat),
    board: withLetter(board, play, letter),
    racks: racks && withSeat(racks, seat, racks[seat].replace(letter, "")),
    moves: [...moves, play],
  };
}

/** The mover's highest score in known words on each square where it can score, the highest first. */
export function scoringPlays(situation: Situation, vocabulary: KnownWords): Play[] {
  const { board, racks, seat } = situation;
  const scoringBoard = new ScoringBoard(board, vocabulary.known);
  const isKnown = keepsTo(vocabulary, board);
  return emptySquares(board)
    .map(cellOf)
    .flatMap((cell) =>
      membersOf(scoringBoard.starters(cell) & setOf(racks?.[seat]))
        .filter((letter) => isKnown({ cell, letter }))
        .sort((a, b) => scoringBoard.points(cell, b) - scoringBoard.points(cell, a))
        .slice(0, 1)
        .map((letter) => playOf(situation, { cell, letter }, vocabulary)),
    )
    .sort((a, b) => b.score - a.score);
}
