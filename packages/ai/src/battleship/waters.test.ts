import { allCells, createRandom } from "@gridplay/core";
import { expect, it } from "vitest";
import { berthsOf, LENGTHS } from "./berths.ts";
import { Waters } from "./waters.ts";

it.each([
  [6, 0.7],
  [9, 0.8],
  [10, 0.6],
  [10, 1],
])("counts what a list of berths has, at size %i with a share of %d open", (size, share) => {
  const random = createRandom("waters");
  const closed = allCells(size).filter(() => random.next() >= share);
  const waters = new Waters(size, allCells(size));
  waters.toggle(closed);
  for (const length of LENGTHS) {
    const open = berthsOf(length, size).filter((berth) => !berth.some((cell) => closed.includes(cell)));
    const over = (cell) => open.filter((berth) => berth.includes(cell));
    expect(waters.room(length)).toBe(open.length);
    expect(waters.partsOfBerths(length).sort()).toEqual(open.flat().sort());
    expect(allCells(size).map((cell) => [waters.through(cell, length), waters.across(cell, length)])).toEqual(
      allCells(size).map((cell) => [over(cell).length, over(cell).filter(([a, b]) => b === a + 1).length]),
    );
  }
});

it("looks around a cell without wrapping round the edge", () => {
  const waters = new Waters(6, allCells(6));
  expect([0, 5, 6, 14].map((cell) => waters.openAround(cell, 0, 1))).toEqual([2, 2, 3, 4]);
  expect([0, 5, 6, 14].map((cell) => waters.openAround(cell, 1, 2))).toEqual([2, 2, 3, 8]);
});
