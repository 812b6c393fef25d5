import { describeCoaching, drawScores, drawSquares } from "@gridplay/commands";
import { latestTurn, lettersToUndo, type MyScrabbleSpectatorView, type MyScrabbleView } from "@gridplay/core";
import type { GameUi } from "../game-ui.ts";
import { drawPictures, MyScrabbleBoard } from "./board.ts";

const RULE = "A letter scores if it starts a word of four or more letters, in any direction.";
const ONE_LETTER = "Type a letter, then its square: 47 is column 4, row 7.";
const TWO_LETTERS =
  "After the first turn you lay two, so one can prepare the other's word: with AT on the board, O and then B make BOAT.\nType b 47 for column 4, row 7. Both letters can go on one line: o 37 b 47.";
const RACK_ADVICE = " Both racks are face up: mind which words you leave for the other one.";
const PUZZLE_ADVICE = " You have only these letters, and one of them can prepare a word for the next.";

function firstAdvice({ phase, settings, racks, puzzle }: MyScrabbleView): string | undefined {
  if (phase !== "playing") return undefined;
  if (settings.rules === "double") return `${RULE} ${TWO_LETTERS}`;
  return `${RULE} ${ONE_LETTER}${puzzle ? PUZZLE_ADVICE : racks ? RACK_ADVICE : ""}`;
}

export const myScrabbleUi: GameUi<MyScrabbleView, MyScrabbleSpectatorView> = {
  menu: [
    {
      word: "myscrabble",
      label: "MyScrabble",
      remark: "lay letters that start words, in any direction",
      request: { game: "myscrabble" },
    },
  ],
  startCommands: [],
  keysHelp:
    "On the board, the arrow keys or the mouse choose a square. Type a letter or click a tile, and put it down with `Enter` or a click. In a turn of two letters, lay one that prepares a word and one that starts it, in either order, and `Enter` plays both. Until then a click or `Del` picks one up, and `Esc` both. `F3` says where to look, and then shows the best move; `F4` takes back a turn. Either makes the game unranked. Point at a scored word to see what it means.",
  newBoard: () => new MyScrabbleBoard(),
  watchedPictures: (view, glyphs) =>
    drawPictures(drawSquares(view.board, latestTurn(view)), drawScores(view), glyphs),
  reviewsOnePlayer: false,
  shortcuts: (view) => ({ f4: lettersToUndo(view, view.seat).ok && "undo" }),
  inkOf: (event) => (event.type === "placed" && event.score > 0 ? `seat${event.seat}` : undefined),
  firstAdvice,
  lineAdvice: firstAdvice,
  describeCoaching,
};
