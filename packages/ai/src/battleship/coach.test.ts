import { createRandom, viewOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { hintShot, judgeShot } from "./coach.ts";
import { chooseBattleshipMove } from "./moves.ts";
import { reviewOfShots } from "./review.ts";
import { gameAt, viewsOfGame } from "./testing.ts";

const SHIPS = "carrier f1 h, cruiser c3 h, destroyer a3 h";

const viewAfter = (shots, settings = {}) => viewOf(gameAt({ size: 6, ...settings }, SHIPS, shots), 0);
const hintAt = (view) => hintShot(view, createRandom("hint"));

/** Judges every one of some shots. */
function stepsOf(text) {
  const shots = text.split(" ");
  return viewAfter(text).enemy.shots.map((shot, index) =>
    judgeShot(viewAfter(shots.slice(0, index).join(" ")), shot, "review"),
  );
}

const reviewOf = (shots) => reviewOfShots(viewAfter(shots), stepsOf(shots));

describe("a hint", () => {
  it("has odds that add up to the cells still to hit, and none on a cell that was shot", () => {
    const { odds, move, chance } = hintAt(viewAfter("a1 c3"));
    expect(odds.flat().reduce((sum, each) => sum + each)).toBeCloseTo(9, 2);
    expect([odds[0][0], odds[2][2]]).toEqual([0, 0]);
    expect(chance).toBe(odds["abcdef".indexOf(move.at[0])][move.at[1] - 1]);
  });

  it.each([
    [{ size: 6 }, { method: "exact", approximate: false }],
    [{ size: 10 }, { method: "sampled", approximate: false }],
    [
      { size: 6, map: "random" },
      { method: "exact", approximate: true },
    ],
  ])("says how its odds were found on %j", (settings, flags) => {
    expect(hintAt(viewsOfGame(settings, "easy", "flags")[0])).toMatchObject(flags);
  });

  it.each([
    ["standard", 6, "expert"],
    ["standard", 7, "easy"],
    ["classic", 6, "easy"],
  ])("is the shot of the expert all through a %s game of size %i played by %s", (rules, size, level) => {
    for (const view of viewsOfGame({ rules, size }, level, "agree").slice(0, -1))
      expect(hintAt(view).move).toEqual(chooseBattleshipMove(view, "expert", createRandom("hint")));
  });

  it("takes no notice of ships that are in view", () => {
    expect(hintAt(viewAfter("b2", { open: true }))).toEqual(hintAt(viewAfter("b2")));
  });

  it("names cells by the game's own letters", () => {
    const ships = "carrier a1 h, cruiser a3 h, destroyer a5 h";
    const view = viewOf(gameAt({ size: 6, letters: "columns" }, ships, "a2 a1"), 0);
    expect(hintAt(view)).toMatchObject({ move: { at: "b1" }, chance: 1 });
    expect(hintAt(view).odds[0][1]).toBe(1);
  });
});

describe("a judged shot", () => {
  it("costs nothing if a hint would have given it", () => {
    const views = viewsOfGame({ size: 6 }, "expert", "advised");
    const steps = views.at(-1).enemy.shots.map((shot, index) => judgeShot(views[index], shot, "review"));
    expect(new Set(steps.map(({ cost }) => cost))).toEqual(new Set([0]));
  });

  it("costs the chance that it gave up, and is judged on the map before it", () => {
    const step = stepsOf("e1 f1 b1")[2];
    expect(step).toMatchObject({ number: 3, best: { at: "f2", chance: 1 }, luck: -step.chance });
    expect(step.cost).toBeCloseTo(1 - step.chance);
    expect(step.grid[1]).toBe("??????");
    expect(step.comment).toMatch(/^There was a hit to follow: f2 had 100%/i);
  });

  it("tells a lucky hit from a good shot", () => {
    const [corner, , sure] = stepsOf("f1 e1 f2");
    expect(corner.luck).toBeCloseTo(1 - corner.chance);
    expect(corner.cost).toBeGreaterThan(0.1);
    expect(sure).toMatchObject({ chance: 1, cost: 0, luck: 0 });
  });

  it("says so if no ship could fit", () => {
    expect(stepsOf("a2 b1 a1")[2]).toMatchObject({ chance: 0, comment: expect.stringMatching(/^No ship/) });
  });
});

describe("a review", () => {
  const WANDERING = "e1 f1 a1 b6 d6 d1 f2 f3 f4 f5 c3 c4 a3 a4 a5";

  it("names the three costliest shots, the worst first", () => {
    const { steps, costliest, summary } = reviewOf(WANDERING);
    const byCost = steps.toSorted((a, b) => b.cost - a.cost);
    expect(byCost[3].cost).toBeGreaterThan(0.5);
    expect(costliest).toEqual(byCost.slice(0, 3).map(({ number }) => number));
    expect(summary.slice(3).map((line) => Number(line.match(/^Shot (\d+) was costly/)[1]))).toEqual(
      costliest,
    );
  });

  it("separates skill from luck", () => {
    const { steps, summary } = reviewOf(WANDERING);
    const deserved = steps.reduce((sum, { chance }) => sum + chance, 0);
    expect(summary[0]).toBe("You sank the whole fleet in 15 shots.");
    expect(summary[1]).toMatch(/^Skill: \d+ of 15 shots passed up a much better one/);
    expect(summary[2]).toContain(`Your shots deserved ${deserved.toFixed(1)} hits and got 10.`);
  });

  it.each([
    ["c3 c4 a3 a4 a5 f1 f2 f3 f4 f5", "in your favour"],
    ["d3 d4 b3 b4 c2 c5 d2 d5", "against you"],
  ])("finds the luck of %s %s", (shots, verdict) => {
    expect(reviewOf(shots).summary[2]).toContain(verdict);
  });

  it("has one thing to say of a game without a shot", () => {
    expect(reviewOfShots(viewAfter(""), [])).toMatchObject({
      costliest: [],
      summary: ["The game ended before you fired a shot."],
    });
  });
});
