import { formatSquare } from "@gridplay/core";
import { expect, it } from "vitest";
import { clueTo, describeLetterHint } from "./plays.ts";

const letter = (letter, x, y, ...words) => ({ move: { type: "place", letter, x, y }, words });
const boat = (direction) => ({ word: "BOAT", direction, score: 6 });

it.each([
  [[boat("left")], "Look along row 5 for a word of 4 letters.", "15 25 35 45 55 65 75 85"],
  [[boat("up")], "Look along column 4 for a word of 4 letters.", "41 42 43 44 45 46 47 48"],
  [
    [boat("up-left")],
    "Look along the diagonal from 12 to 78 for a word of 4 letters.",
    "12 23 34 45 56 67 78",
  ],
  [
    [boat("up"), { word: "BOXES", direction: "up-right", score: 14 }],
    "Look along the diagonal from 81 to 18 for a word of 5 letters.",
    "81 72 63 54 45 36 27 18",
  ],
  [[], "The best move scores nothing. Look along row 1.", "11 21 31 41 51 61 71 81"],
])("gives a clue to %j", (words, text, squares) => {
  const clue = clueTo({ ...letter("O", 1, 1), second: letter("B", 4, 5, ...words) }, { wordList: {} });
  expect([clue.text, clue.squares.map(formatSquare).join(" ")]).toEqual([text, squares]);
});

it("tells both letters of a hint, and its reason", () => {
  const hint = { ...letter("O", 2, 1), second: letter("B", 1, 1, boat("right")), reason: "It denies COAT." };
  expect(describeLetterHint(hint)).toBe(
    "The best move is O on 21 and B on 11: BOAT (right) for 6 points. It denies COAT.",
  );
});
