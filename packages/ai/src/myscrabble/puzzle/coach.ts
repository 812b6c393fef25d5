import {
  counted,
  type LetterHint,
  type LetterStep,
  type MyScrabbleView,
  type Play,
  totalScore,
  withLetter,
} from "@gridplay/core";
import { wordsOf } from "../comment.ts";
import { nameOf } from "../review.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { advisedLine } from "./best-line.ts";

function rackOf({ racks, seat }: MyScrabbleView): string {
  return racks?.[seat] ?? "";
}

function effectOf(play: Play): string {
  return play.score > 0 ? `scores ${play.score} with ${wordsOf(play)}` : "scores nothing yet";
}

/** The first letter of the best line from here. */
export function hintPuzzleLetter(view: MyScrabbleView, vocabulary: Vocabulary): LetterHint {
  const [first] = advisedLine(view.board, rackOf(view), vocabulary);
  if (first === undefined) throw new RangeError("This puzzle has no letter left to play.");
  const { letter, x, y, score, words } = first;
  return { game: "myscrabble", move: { type: "place", letter, x, y }, score, words };
}

/** A letter costs the points by which it lowers the best total that can still be reached. */
export function judgePuzzleLetter(view: MyScrabbleView, play: Play, vocabulary: Vocabulary): LetterStep {
  const { board, racks, scores, seat, moves } = view;
  const line = advisedLine(board, rackOf(view), vocabulary);
  const rest = advisedLine(
    withLetter(board, play, play.letter),
    rackOf(view).replace(play.letter, ""),
    vocabulary,
  );
  const before = scores[seat] + totalScore(line);
  const after = scores[seat] + play.score + totalScore(rest);
  const cost = Math.max(0, before - after);
  const best = cost === 0 ? play : (line[0] ?? play);
  const effect = play.score > 0 ? effectOf(play) : "scores nothing";
  const verdict =
    cost === 0
      ? `No move was better${rest.length > 0 ? `: a total of ${after} is within reach` : ""}.`
      : `That costs ${counted(cost, "point")}: ${nameOf(best)} ${effectOf(best)}, and leads to a total of ${before}.`;
  return {
    number: moves.length + 1,
    play,
    board,
    ...(racks && { racks }),
    best,
    gaveAway: null,
    cost,
    luck: 0,
    comment: `${nameOf(play)} ${effect}. ${verdict}`,
  };
}
