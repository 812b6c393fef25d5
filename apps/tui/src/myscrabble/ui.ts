import { drawScores, drawSquares } from "@gridplay/commands";
import { latestTurn, lettersToUndo, type MyScrabbleSpectatorView, type MyScrabbleView } from "@gridplay/core";
import type { GameUi } from "../game-ui.ts";
import { drawPictures, MyScrabbleBoard } from "./board.ts";

const ADVICE =
  "Your letter must start a word of four or more letters, in any direction. Type a letter, then its square: 47 is column 4, row 7.";

const RACK_ADVICE = " Both racks are face up: mind which words you leave for the other one.";
const PUZZLE_ADVICE = " You have only these letters, and one of them can prepare a word for the next.";

export const myScrabbleUi: GameUi<MyScrabbleView, MyScrabbleSpectatorView> = {
  menu: [
    {
      word: "myscrabble",
      label: "MyScrabble",
      remark: "start words with one letter, in any direction",
      request: { game: "myscrabble" },
    },
  ],
  startCommands: [],
  keysHelp:
    "On the board, the arrow keys or the mouse choose a square. Type a letter or click a tile, and play it with `Enter` or a click. Point at a scored word to see what it means.",
  newBoard: () => new MyScrabbleBoard(),
  watchedPictures: (view, glyphs) =>
    drawPictures(drawSquares(view.board, latestTurn(view)), drawScores(view), glyphs),
  reviewsOnePlayer: false,
  shortcuts: (view) => ({ f4: lettersToUndo(view, view.seat).ok && "undo" }),
  inkOf: (event) => (event.type === "placed" && event.score > 0 ? `seat${event.seat}` : undefined),
  firstAdvice: ({ phase, racks, puzzle }) =>
    phase === "playing" ? ADVICE + (puzzle ? PUZZLE_ADVICE : racks ? RACK_ADVICE : "") : undefined,
};
