import {
  counted,
  type LetterHint,
  type MyScrabbleStats,
  type MyScrabbleView,
  parseSquare,
  perSeat,
  printable,
} from "@gridplay/core";
import { BUILT_IN_NAME, unwrapOrRefuse } from "@gridplay/protocol";
import { badCommand } from "../arguments.ts";
import type { Command } from "../command.ts";
import type { Drawing, GameText } from "../game-text.ts";
import { play } from "../reply.ts";
import { rowMaker, type StatRow } from "../stat-row.ts";
import type { Line } from "../text/line.ts";
import { drawBoard, drawScores, drawSquares } from "./board.ts";
import { define } from "./define.ts";
import { MYSCRABBLE_GUIDE } from "./guide.ts";
import { par } from "./par-command.ts";
import { parseTurn } from "./parse-turn.ts";
import { MYSCRABBLE_REVIEW } from "./review.ts";
import { describeWordEvent } from "./wording.ts";

/** By the number of words that a letter starts. */
const SHARE_SYMBOLS = [
  { plain: ".", emoji: "⬜" },
  { plain: "+", emoji: "🟩" },
];
const SEVERAL_WORDS = { plain: "*", emoji: "⭐" };

const undo: Command = {
  name: "undo",
  game: "myscrabble",
  phases: ["playing"],
  offered: ({ settings }) => settings.opponent !== "friend",
  usage: "undo",
  summary: "Takes back your last letter, and the computer's reply.",
  details:
    "At one screen it takes back the last letter. It works again and again, makes the game unranked, marks a daily puzzle, and is refused against a friend.",
  run: (call) => play(call, { type: "undo" }),
};

const quit: Command = {
  name: "quit",
  game: "myscrabble",
  phases: ["waiting", "playing"],
  usage: "quit",
  summary: "Ends the game. The higher score wins.",
  details:
    "In a tournament or on a friend's turn it is a loss, and so is deleting a game that is still running. In a daily puzzle it is giving up.",
  run: (call) => play(call, { type: "quit" }),
};

function drawMyScrabble(view: Omit<MyScrabbleView, "seat">, { glyphs, hint }: Drawing<LetterHint>): Line[] {
  const highlight = hint ? { ...hint.move, words: hint.words } : view.moves.at(-1);
  return [...drawBoard(drawSquares(view.board, highlight), { glyphs }), ...drawScores(view)];
}

function statRows(stats: MyScrabbleStats): StatRow[] {
  const row = rowMaker(stats.sides);
  return [
    row("Score", (side) => side.score),
    row("Moves", (side) => side.moves),
    row("Words", (side) => side.words),
    row(
      "Best word",
      (side) => side.best?.score ?? 0,
      0,
      (side) => side.best?.word ?? "-",
    ),
  ];
}

export const MYSCRABBLE_TEXT: GameText<"myscrabble"> = {
  commands: [define, undo, quit, par],
  guide: MYSCRABBLE_GUIDE,
  bareMove: {
    name: "placing a letter",
    offer: "a letter",
    matches: (line) => /^[\s\d,]*\p{L}[\s\d,]*$/u.test(line),
    parse(line, view, commandWords) {
      const { letter, square } = unwrapOrRefuse(parseTurn(line, view, commandWords));
      if (square === undefined) throw badCommand(`Give the square after the letter, such as ${letter} 47.`);
      return { type: "place", letter, ...unwrapOrRefuse(parseSquare(square)) };
    },
  },
  draw: drawMyScrabble,
  spectator: {
    event: describeWordEvent,
    figures: ({ scores }) => perSeat((seat) => counted(scores[seat], "point")),
  },
  shareSymbols: ({ moves }) => moves.map(({ words }) => SHARE_SYMBOLS[words.length] ?? SEVERAL_WORDS),
  trend: { name: "points", step: 10, format: (points) => points.toFixed(0) },
  statRows,
  highScores: {
    rankingNames: { score: "best game", margin: "widest win", move: "best move" },
    advice: "Fill a board against the computer, with no hint and no undo, to set one.",
    columns: [
      { heading: "score", isFigure: true },
      { heading: "margin", isFigure: true },
      { heading: "best move" },
    ],
    title: ({ opponent, rack, vocabulary, wordList }) =>
      [
        opponent,
        rack ? "racks" : "any letter",
        `${vocabulary} vocabulary`,
        ...(wordList === BUILT_IN_NAME ? [] : [printable(wordList)]),
      ].join(", "),
    row: ({ score, against, bestMove }) => [
      String(score),
      `${score > against ? "+" : ""}${score - against}`,
      bestMove.score > 0 ? `${bestMove.score} ${bestMove.words.map(({ word }) => word).join(", ")}` : "none",
    ],
  },
  review: MYSCRABBLE_REVIEW,
};
