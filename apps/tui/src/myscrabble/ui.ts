import { describeOwnTask, drawScores, drawSquares, exampleTurn, specialLetters } from "@gridplay/commands";
import {
  isEnglish,
  latestTurn,
  lettersToUndo,
  type MyScrabbleSpectatorView,
  type MyScrabbleView,
} from "@gridplay/core";
import type { GameUi } from "../game-ui.ts";
import { drawPictures, MyScrabbleBoard } from "./board.ts";

const RULE = "A letter scores if it starts a word of four or more letters, in any direction.";
const ONE_LETTER = "Type a letter, then its square: 47 is column 4, row 7.";
const TWO_LETTERS = "After the first turn you lay two, so one can prepare the other's word";
const IN_ENGLISH = ": with AT on the board, O and then B make BOAT";
const RACK_ADVICE = " Both racks are face up: mind which words you leave for the other one.";
const PUZZLE_ADVICE = " You have only these letters, and one of them can prepare a word for the next.";

function describeRules(view: MyScrabbleView): string {
  const { settings, racks, tiles, puzzle } = view;
  const task = describeOwnTask(view);
  if (task !== undefined) return `${task}\n${ONE_LETTER}`;
  if (settings.rules === "original")
    return `${RULE} ${ONE_LETTER}${puzzle ? PUZZLE_ADVICE : racks ? RACK_ADVICE : ""}`;
  const typing = `Type ${exampleTurn(tiles)} for column 4, row 7. Both letters can go on one line: ${exampleTurn(tiles, 2)}.`;
  return `${RULE} ${TWO_LETTERS}${isEnglish(view.wordList) ? IN_ENGLISH : ""}.\n${typing}`;
}

/** The rules in short, and for tiles that a keyboard may lack the other way to them. */
function adviceWith(otherWay: string): (view: MyScrabbleView) => string | undefined {
  return (view) => {
    if (view.phase !== "playing") return undefined;
    const special = specialLetters(view.tiles).at(-1);
    return `${describeRules(view)}${special ? `\nNo key for ${special}? ${otherWay}` : ""}`;
  };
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
    "On the board, the arrow keys or the mouse choose a square. Type a letter, click a tile or step through them with `+` and `-`, and put it down with `Enter` or a click. In a turn of two letters, lay one that prepares a word and one that starts it, in either order, and `Enter` plays both. Until then a click or `Del` picks one up, and `Esc` both. `F3` says where to look, and then shows the best move; `F4` takes back a turn. Either makes the game unranked. Point at a scored word to see what it means.",
  newBoard: () => new MyScrabbleBoard(),
  watchedPictures: (view, glyphs) =>
    drawPictures(drawSquares(view.board, latestTurn(view)), drawScores(view), glyphs),
  reviewsOnePlayer: false,
  shortcuts: (view) => ({ f4: lettersToUndo(view, view.seat).ok && "undo" }),
  inkOf: (event) => (event.type === "placed" && event.score > 0 ? `seat${event.seat}` : undefined),
  firstAdvice: adviceWith("Choose letters with + and -, or click them."),
  lineAdvice: adviceWith("Type a letter's number, as shown below the board."),
};
