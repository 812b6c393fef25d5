import type { Move } from "@gridplay/core";

/** What each move does. */
export const MOVE_DESCRIPTIONS: Readonly<Record<Move["type"], string>> = {
  put: "Battleship set-up: places one ship, with its head on the cell `at`.",
  remove: "Battleship set-up: takes back the ship that lies on the cell `at`.",
  arrange: "Battleship set-up: replaces your whole layout with these ships.",
  shuffle: "Battleship set-up: replaces your whole layout with a random one.",
  begin: "Battleship set-up: says that you are ready. Every ship must be placed.",
  quickStart: "Battleship set-up: places the remaining ships at random, and says that you are ready.",
  shoot: "Battleship: fires at a cell of the other map.",
  salvo:
    "Battleship, under salvo rules: fires at as many cells as the view's `salvo` says. Each is answered with a `shot` event.",
  resign: "Battleship: gives the game up.",
  place: "MyScrabble: puts one letter on an empty square, and scores the words that start there.",
  undo: "MyScrabble: takes back your last letter and the computer's reply, or at one screen the last letter. The game becomes unranked.",
  quit: "MyScrabble: ends the game before the board is full. The higher score wins, but on a friend's turn it is a loss.",
  rematch:
    "After the end: asks to play again. Once the other side agrees, `view.rematch.id` is the new game.",
};
