import { createRandom, LEVELS, viewOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { hintShot, judgeShot } from "./coach.ts";
import { chooseBattleshipMove } from "./moves.ts";
import { newGame } from "./testing.ts";

const random = createRandom("unsupported");
const settingUp = viewOf(newGame({ rules: "classic" }, "seed"), 1);
const shooting = viewOf(newGame({ rules: "classic", opponent: "none" }, "seed"), 0);

describe.each([
  [
    "a larger map",
    (view) => ({ ...view, settings: { ...view.settings, size: 11 } }),
    /size 11.*largest is 10/,
  ],
  ["a longer ship", (view) => ({ ...view, fleet: [{ ship: "cruiser", length: 6 }] }), /length 6/],
])("the computer refuses %s", (_, change, reason) => {
  it.each(LEVELS)("as %s", (level) => {
    for (const view of [settingUp, shooting])
      expect(() => chooseBattleshipMove(change(view), level, random)).toThrow(reason);
  });

  it("in a hint and a review", () => {
    expect(() => hintShot(change(shooting), random)).toThrow(reason);
    expect(() => judgeShot(change(shooting), { at: "a1", result: "miss" }, "seed")).toThrow(reason);
  });
});
