import { allCells, createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { OpenCells } from "./open-cells.ts";
import { LENGTHS, positionsOf } from "./positions.ts";

it.each([
  [6, 0.7],
  [9, 0.8],
  [10, 0.6],
  [10, 1],
])("counts what a list of positions has, at size %i with a share of %d open", (size, share) => {
  const random = createRandom("waters");
  const closed = allCells(size).filter(() => random.next() >= share);
  const open = new OpenCells(size, allCells(size));
  open.toggle(closed);
  for (const length of LENGTHS) {
    const fitting = positionsOf(length, size).filter(
      (position) => !position.some((cell) => closed.includes(cell)),
    );
    const over = (cell) => fitting.filter((position) => position.includes(cell));
    expect(open.count(length)).toBe(fitting.length);
    expect(open.cellsOfPositions(length).sort()).toEqual(fitting.flat().sort());
    expect(allCells(size).map((cell) => [open.through(cell, length), open.across(cell, length)])).toEqual(
      allCells(size).map((cell) => [over(cell).length, over(cell).filter(([a, b]) => b === a + 1).length]),
    );
  }
});

it("looks around a cell without wrapping round the edge", () => {
  const open = new OpenCells(6, allCells(6));
  expect([0, 5, 6, 14].map((cell) => open.openAround(cell, 0, 1))).toEqual([2, 2, 3, 4]);
  expect([0, 5, 6, 14].map((cell) => open.openAround(cell, 1, 2))).toEqual([2, 2, 3, 8]);
});
