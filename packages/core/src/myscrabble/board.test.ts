import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createRandom } from "../random.ts";
import { boardOf, refusal } from "../testing.ts";
import {
  emptySquares,
  formatSquare,
  isOnBoard,
  parseBoard,
  parseSquare,
  SQUARES,
  squaresOfWord,
  startBoard,
  totalScore,
  wordsFrom,
} from "./board.ts";
import { bagOf, calculateScore, ENGLISH_TILES } from "./tiles.ts";

it.each([
  [1, 1, true],
  [8, 8, true],
  [0, 1, false],
  [1, 0, false],
  [9, 8, false],
  [8, 9, false],
  [1.5, 1, false],
  [Number.NaN, 1, false],
])("says of column %d, row %d that it is on the board: %s", (x, y, exists) => {
  expect(isOnBoard(x, y)).toBe(exists);
});

describe("parseSquare", () => {
  it.each(["47", " 4 7 ", "4,7"])("reads %j as column 4, row 7", (text) => {
    expect(parseSquare(text).value).toEqual({ x: 4, y: 7 });
  });

  it.each(["09", "19", "4", "477", "ab", "-11", ""])("answers %j with what a square looks like", (text) => {
    expect(parseSquare(text)).toEqual(refusal("bad-square", "such as 47"));
  });

  it("reads back every square", () => {
    expect(SQUARES.map((square) => parseSquare(formatSquare(square)).value)).toEqual(SQUARES);
  });
});

describe("startBoard", () => {
  const random = createRandom("boards");
  const boards = Array.from({ length: 490 }, () => startBoard(random).join(""));

  it("has exactly ten letters, on any of the squares", () => {
    expect(boards.filter((board) => !/^(?=.{64}$)\.*([A-Z]\.*){10}$/.test(board))).toEqual([]);
    expect(SQUARES.filter((_, at) => boards.every((board) => board[at] === "."))).toEqual([]);
  });

  it("needs no argument, and then gives another board each time", () => {
    const board = startBoard();
    expect(board.join("").replaceAll(".", "")).toMatch(/^[A-Z]{10}$/);
    expect(startBoard()).not.toEqual(board);
  });

  it("draws letters as often as their tiles occur", () => {
    const drawn = boards.join("");
    for (const letter of new Set(bagOf(ENGLISH_TILES))) {
      const expected = 50 * bagOf(ENGLISH_TILES).filter((tile) => tile === letter).length;
      expect(Math.abs(drawn.split(letter).length - 1 - expected), letter).toBeLessThan(
        4 * Math.sqrt(expected),
      );
    }
  });
});

describe("parseBoard", () => {
  it("ignores letter case, white space and blank rows", () => {
    const lines = ["", "t a o . . . . .\r", ...boardOf().slice(1), " "];
    expect(parseBoard(lines).value).toEqual(boardOf("TAO"));
  });

  it.each([
    [boardOf().slice(1), "has 7 rows"],
    [[], "has 0 rows"],
    [boardOf("", "ABCDEFGHI"), "Row 2"],
    [boardOf("café"), "Row 1"],
    [Array(8).fill("AAAAAAAA"), "no empty square"],
  ])("says what is wrong with bad board number %#", (lines, words) => {
    expect(parseBoard(lines, ENGLISH_TILES)).toEqual(refusal("bad-settings", words));
  });
});

const WORDS = new Set(["BOA", "BOAT", "BOATS", "BOATSMEN", "OATS"]);
const wordsOfB = (board, x, y) => wordsFrom(board, { x, y }, "B", WORDS);

it.each([
  ["right", 5, 1, boardOf(".....OAT")],
  ["left", 4, 1, boardOf("TAO")],
  ["down", 1, 5, boardOf("", "", "", "", "", "O", "A", "T")],
  ["up", 1, 4, boardOf("T", "A", "O")],
  ["up-left", 4, 4, boardOf("T", ".A", "..O")],
  ["up-right", 5, 4, boardOf(".......T", "......A", ".....O")],
  ["down-left", 4, 5, boardOf("", "", "", "", "", "..O", ".A", "T")],
  ["down-right", 5, 5, boardOf("", "", "", "", "", ".....O", "......A", ".......T")],
])("reads BOAT %s from %i%i into a corner", (direction, x, y, board) => {
  expect(wordsOfB(board, x, y)).toEqual([{ word: "BOAT", direction, score: 6 }]);
});

it.each([
  ["the longest word only", boardOf(".OATS"), 1, 1, ["BOATS"]],
  ["a word of the whole row", boardOf(".OATSMEN"), 1, 1, ["BOATSMEN"]],
  ["a word with letters behind it and beyond it", boardOf("XX.OATXX"), 3, 1, ["BOAT"]],
  ["no word of three letters", boardOf(".OA"), 1, 1, []],
  ["no word across a gap", boardOf(".OA.T"), 1, 1, []],
  ["no word that the letter does not start", boardOf("TAOX.", ""), 5, 1, []],
  ["no word round the right edge", boardOf("......OA", "T"), 6, 1, []],
  ["no word round the left edge", boardOf(".......T", "AO"), 3, 2, []],
  ["no word round the top edge", boardOf("A", "O", "", "", "", "", "", "T"), 1, 3, []],
])("scores %s", (_, board, x, y, words) => {
  expect(wordsOfB(board, x, y).map(({ word }) => word)).toEqual(words);
});

it("does not score a word that the letter only completes", () => {
  expect(wordsFrom(boardOf("BOA"), { x: 4, y: 1 }, "T", WORDS)).toEqual([]);
});

it("adds up all eight directions", () => {
  const star = boardOf("T..T..T", ".A.A.A", "..OOO", "TAO.OATS", "..OOO", ".A.A.A", "T..T..T");
  expect(totalScore(wordsOfB(star, 4, 4))).toBe(7 * 6 + 7);
});

it("knows the squares of a word", () => {
  const squares = squaresOfWord({ x: 5, y: 4 }, { word: "BOAT", direction: "up-right" });
  expect(squares.map(({ x, y }) => `${x}${y}`)).toEqual(["54", "63", "72", "81"]);
});

/** Lays every word of the list on the board in every direction, and keeps the longest that matches. */
function slowScore(board, { x, y }, letter, words) {
  let score = 0;
  for (const across of [-1, 0, 1]) {
    for (const down of across === 0 ? [-1, 1] : [-1, 0, 1]) {
      const lies = (word) =>
        [...word].every(
          (wanted, at) => wanted === (at === 0 ? letter : board[y - 1 + at * down]?.[x - 1 + at * across]),
        );
      const matches = words.filter((word) => word.length >= 4 && lies(word));
      score += calculateScore(matches.sort((a, b) => b.length - a.length)[0] ?? "");
    }
  }
  return score;
}

it("agrees with a slow and obvious scorer on crowded boards", () => {
  // Two letters make words common enough to overlap and to nest.
  const text = (letters, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
  const boards = fc.array(text("AAKK.", 8, 8), { minLength: 8, maxLength: 8 });
  const lists = fc.array(text("AK", 3, 8), { minLength: 30, maxLength: 40 });
  let scoring = 0;
  const property = fc.property(boards, lists, fc.constantFrom("A", "K"), (board, words, letter) => {
    const squares = emptySquares(board);
    const scores = squares.map((square) => totalScore(wordsFrom(board, square, letter, new Set(words))));
    expect(scores).toEqual(squares.map((square) => slowScore(board, square, letter, words)));
    scoring += scores.filter((score) => score > 0).length;
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(scoring).toBeGreaterThan(500);
});
