import { allCells, createRandom, LEVELS, RULE_SETS, viewOf } from "@gridplay/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { newGame } from "./arena.ts";
import { hintShot, judgeShot } from "./coach.ts";
import { chooseBattleshipMove } from "./moves.ts";
import { OpenCells } from "./open-cells.ts";

const random = createRandom("unsupported");
const settingUp = viewOf(newGame({ rules: "classic" }, "seed"), 1);
const shooting = viewOf(newGame({ rules: "classic", opponent: "none" }, "seed"), 0);

function keptApart(view) {
  Object.assign(RULE_SETS, { apart: { ...RULE_SETS.classic, mayTouch: false } });
  onTestFinished(() => void Reflect.deleteProperty(RULE_SETS, "apart"));
  return { ...view, settings: { ...view.settings, rules: "apart" } };
}

describe.each([
  ["ships that may not touch", keptApart, /apart rules.*touch/],
  [
    "a larger map",
    (view) => ({ ...view, settings: { ...view.settings, size: 11 } }),
    /size 11.*largest is 10/,
  ],
  ["a longer ship", (view) => ({ ...view, fleet: [{ ship: "cruiser", length: 6 }] }), /length 6/],
  ["a ship of one cell", (view) => ({ ...view, fleet: [{ ship: "cruiser", length: 1 }] }), /length 1/],
])("the computer refuses %s", (_, change, reason) => {
  it.each(LEVELS)("as %s", (level) => {
    for (const view of [settingUp, shooting])
      expect(() => chooseBattleshipMove(change(view), level, random)).toThrow(reason);
  });

  it("in a hint and a review", () => {
    expect(() => hintShot(change(shooting), random)).toThrow(reason);
    expect(() => judgeShot(change(shooting), { at: "a1", result: "miss" }, random)).toThrow(reason);
  });
});

it("does not count positions on a map that its tables do not cover", () => {
  expect(() => new OpenCells(11, allCells(11))).toThrow(/size 11/);
});
