import type { MyScrabbleReview } from "@gridplay/core";
import { counted, formatSquare, type Play } from "@gridplay/core";
import type { ReviewText } from "../game-text.ts";
import { drawBoard, drawSquares } from "./board.ts";

function formatPlay(play: Play): string {
  const words = play.words.map(({ word, score }) => `${word} ${score}`);
  return [`${play.letter} ${formatSquare(play)}`, ...words].join(", ");
}

export const MYSCRABBLE_REVIEW: ReviewText<MyScrabbleReview> = {
  chart({ steps, names, settings }) {
    const top = Math.ceil(Math.max(1, ...steps.map(({ play, cost }) => play.score + cost)));
    return {
      noun: "Move",
      top: String(top),
      topLabel: `Scale: 0 to ${counted(top, "point")}`,
      columns: steps.map(({ play, cost }) => ({
        share: play.score / top,
        best: (play.score + cost) / top,
        series: play.seat,
        mark: play.letter,
      })),
      seriesLabels: settings.opponent === "none" ? ["points scored"] : names,
      bestLabel: "a better move's worth",
    };
  },
  inks: ["seat0", "seat1"],
  key: ({ bar, track }) => `${bar} points scored  ${track} points that a better move was worth`,
  drawBoard: ({ board, play }, _review, style) => drawBoard(drawSquares(board, play), style),
  facts({ play, best, gaveAway, racks }, { names, settings }) {
    const facts: [string, string][] = [
      ...(racks ? [["rack", racks[play.seat]] satisfies [string, string]] : []),
      ["played", formatPlay(play)],
      ["best", formatPlay(best)],
    ];
    if (settings.opponent === "none") return facts;
    return [
      ["player", names[play.seat]],
      ...facts,
      ["gave away", gaveAway ? formatPlay(gaveAway) : "nothing"],
    ];
  },
};
