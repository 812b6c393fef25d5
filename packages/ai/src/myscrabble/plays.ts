import { emptySquares, other, type Play, withLetter, withSeat } from "@gridplay/core";
import { membersOf, setOf } from "./letters.ts";
import { cellOf, ScoringBoard } from "./scoring-board.ts";
import type { Situation } from "./search-state.ts";
import { type KnownWords, keepsTo, playOf } from "./vocabulary.ts";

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
