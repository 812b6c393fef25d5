import {
  counted,
  formatSquare,
  hintedLetters,
  latestTurn,
  type MyScrabbleReview,
  type Play,
  printable,
} from "@gridplay/core";
import { BUILT_IN_NAME } from "@gridplay/protocol";
import type { GameText, ReviewText } from "../game-text.ts";
import { drawBoard, drawLetterNumbers, drawScores, drawSquares } from "./board.ts";
import { MYSCRABBLE_COMMANDS } from "./commands.ts";
import { myScrabbleGuide } from "./guide.ts";
import { BARE_LETTER } from "./turn.ts";

/** By the number of words that a letter starts. */
const SHARE_SYMBOLS = [
  { plain: ".", emoji: "⬜" },
  { plain: "+", emoji: "🟩" },
];
const SEVERAL_WORDS = { plain: "*", emoji: "⭐" };

function formatPlay(play: Play): string {
  const words = play.words.map(({ word, score }) => `${word} ${score}`);
  return [`${play.letter} ${formatSquare(play)}`, ...words].join(", ");
}

const MYSCRABBLE_REVIEW: ReviewText<MyScrabbleReview> = {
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
  key: ({ bar, track }) => `${bar} points scored  ${track} points that a better move was worth`,
  drawBoard: ({ board, play }, _review, style) => drawBoard(drawSquares(board, [play]), style),
  facts({ play, best, gaveAway, racks }, { names, settings }) {
    const isPuzzle = settings.opponent === "none";
    // A turn of two letters is judged as a whole, and its comment names the better one.
    const isJudged = settings.rules === "original";
    return {
      player: !isPuzzle && names[play.seat],
      rack: racks?.[play.seat],
      played: formatPlay(play),
      best: isJudged && formatPlay(best),
      "gave away": isJudged && !isPuzzle && (gaveAway ? formatPlay(gaveAway) : "nothing"),
    };
  },
};

export const MYSCRABBLE_TEXT: GameText<"myscrabble"> = {
  commands: MYSCRABBLE_COMMANDS,
  bareMove: BARE_LETTER,
  guide: myScrabbleGuide,
  draw: (view, { glyphs, width, hint }) => [
    ...drawBoard(drawSquares(view.board, hint ? hintedLetters(hint) : latestTurn(view)), { glyphs }),
    ...drawScores(view),
    ...drawLetterNumbers(view, width),
  ],
  shareSymbols: ({ moves }) =>
    moves
      .map(({ words }) => words.length)
      .sort((a, b) => b - a)
      .map((count) => SHARE_SYMBOLS[count] ?? SEVERAL_WORDS),
  trend: { name: "points", step: 10, format: (points) => points.toFixed(0) },
  stats: () => [
    { label: "Score", value: (side) => side.score },
    { label: "Moves", value: (side) => side.moves },
    { label: "Words", value: (side) => side.words },
    { label: "Best word", value: (side) => side.best?.score ?? 0, text: (side) => side.best?.word ?? "-" },
  ],
  highScores: {
    rankingNames: { score: "best game", margin: "widest win", move: "best move" },
    advice: "Fill a board against the computer, with no hint and no undo, to set one.",
    columns: [
      { heading: "score", isFigure: true },
      { heading: "margin", isFigure: true },
      { heading: "best move" },
    ],
    title({ opponent, rules, rack, vocabulary, wordList }) {
      const list = wordList === BUILT_IN_NAME ? "" : `, ${printable(wordList)}`;
      return `${opponent}, ${rules} rules, ${rack ? "racks" : "any letter"}, ${vocabulary} vocabulary${list}`;
    },
    row: ({ score, against, bestMove }) => [
      String(score),
      `${score > against ? "+" : ""}${score - against}`,
      bestMove.score > 0 ? `${bestMove.score} ${bestMove.words.map(({ word }) => word).join(", ")}` : "none",
    ],
  },
  review: MYSCRABBLE_REVIEW,
};
