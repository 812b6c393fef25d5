import { describe, expect, it } from "vitest";
import { createRandom } from "../random.ts";
import { boardOf, refusal } from "../testing.ts";
import { formatSquare, isOnBoard, parseBoard, parseSquare, SQUARES, startBoard } from "./board.ts";
import { TILES } from "./tiles.ts";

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

  it("draws letters as often as their tiles occur", () => {
    const drawn = boards.join("");
    for (const letter of new Set(TILES)) {
      const expected = 50 * TILES.filter((tile) => tile === letter).length;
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
    expect(parseBoard(lines)).toEqual(refusal("bad-settings", words));
  });
});
