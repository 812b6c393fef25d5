import { describe, expect, it } from "vitest";
import { refusal } from "../testing.ts";
import { allCells, formatCell, labelsOf, looksLikeCell, neighboursOf, parseCell } from "./cell.ts";

const ROWS = { size: 10, letters: "rows" };
const COLUMNS = { size: 10, letters: "columns" };

describe("parseCell", () => {
  it.each(["B7", "b7", " b 7 ", "7b", "7 B"])("reads %j as row 2, column 7", (text) => {
    expect(parseCell(text, ROWS).value).toBe(16);
  });

  it.each([
    ["B7", 61],
    ["G10", 96],
  ])("reads the letter of %s as the column when letters stand along the top", (text, cell) => {
    expect(parseCell(text, COLUMNS).value).toBe(cell);
  });

  it.each(["a", "7", "k1", "a11", "a0", "a-1", "a1.5", "aa1", "a1 b2", "é1", "", "Dear all,\n".repeat(500)])(
    "answers the bad cell number %# with what a cell looks like",
    (text) => {
      const result = parseCell(text, ROWS);
      expect(result).toEqual(
        refusal("bad-cell", "a letter from a to j and a number from 1 to 10, such as b7"),
      );
      expect(result.message.length).toBeLessThan(150);
    },
  );

  it("describes the map in play", () => {
    expect(parseCell("g1", { size: 6, letters: "columns" }).message).toBe(
      '"g1" is off the map. A cell is a letter from A to F and a number from 1 to 6, such as B5.',
    );
  });

  it("reads back the name of every cell of every map", () => {
    for (const size of [6, 7, 8, 9, 10]) {
      for (const naming of [
        { ...ROWS, size },
        { ...COLUMNS, size },
      ]) {
        const cells = allCells(size);
        expect(cells.map((cell) => parseCell(formatCell(cell, naming), naming).value)).toEqual(cells);
      }
    }
  });
});

it("tells the shape of a cell from a word, on the map or off it", () => {
  expect(["b7", "Z99", "help", "7"].map(looksLikeCell)).toEqual([true, true, false, false]);
});

it("labels a map either way round", () => {
  expect(labelsOf({ ...ROWS, size: 6 })).toEqual({ rows: [..."abcdef"], columns: [..."123456"] });
  expect(labelsOf({ ...COLUMNS, size: 6 })).toEqual({ rows: [..."123456"], columns: [..."ABCDEF"] });
});

it.each([
  [0, [1, 6]],
  [5, [4, 11]],
  [6, [0, 7, 12]],
  [14, [8, 13, 15, 20]],
  [35, [29, 34]],
])("does not wrap the neighbours of cell %i round an edge", (cell, neighbours) => {
  expect(neighboursOf(cell, 6)).toEqual(neighbours);
});
