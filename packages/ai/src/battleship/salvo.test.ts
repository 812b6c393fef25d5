import {
  allCells,
  applyEvent,
  cellNamed,
  createRandom,
  decide,
  LEVELS,
  neighboursOf,
  unwrap,
  viewOf,
} from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { createComputer } from "../create-computer.ts";
import { hintShot, standardInSalvo } from "./coach.ts";
import { cellsMarked, evidenceOf } from "./evidence.ts";
import { chooseSalvo } from "./light-levels.ts";
import { chooseBattleshipMove } from "./moves.ts";
import { countLayouts, isCountable } from "./odds/counting.ts";
import { emptyCells } from "./odds/draw-tree.ts";
import { reviewBattle } from "./review.ts";
import { afterMove, gameAt, newGame, viewsOfGame } from "./testing.ts";

const SALVO = { rules: "salvo" };
const SHIPS = "carrier e3 h, battleship a1 h, cruiser j1 h, submarine h8 v, destroyer a9 h";
const OTHER_SHIPS = "carrier e3 h, battleship b1 v, cruiser g5 v, submarine c6 h, destroyer g2 v";
/** Two hits on the carrier, and a miss at its end: e5, e6 and e7 are all but sure. */
const OPENING = "e3+e4+e2+d3+f4";

const salvoOf = (level, game, seed = 0) =>
  chooseBattleshipMove(viewOf(game, 0), level, createRandom("salvo", seed));

describe.each(LEVELS)("%s", (level) => {
  it("fires the same salvo whatever its shots would find", () => {
    const [one, other] = [SHIPS, OTHER_SHIPS].map((ships) =>
      gameAt({ ...SALVO, open: true }, ships, OPENING),
    );
    for (const seed of [1, 2, 3]) expect(salvoOf(level, other, seed)).toEqual(salvoOf(level, one, seed));
  });
});

it.each(["normal", "hard", "expert"])("%s opens with no two shots side by side", (level) => {
  const game = gameAt(SALVO, SHIPS);
  for (const seed of [1, 2, 3]) {
    const cells = salvoOf(level, game, seed).at.map((at) => cellNamed(at, game.settings));
    expect(cells.flatMap((cell) => neighboursOf(cell, 10)).filter((cell) => cells.includes(cell))).toEqual(
      [],
    );
  }
});

it.each(["hard", "expert"])("%s fires more than one cell ahead along a line of hits", (level) => {
  expect(salvoOf(level, gameAt(SALVO, SHIPS, OPENING)).at).toEqual(expect.arrayContaining(["e5", "e6"]));
});

it("fills a salvo from the water when fewer cells than shots can hold a ship", () => {
  const view = viewOf(gameAt({ ...SALVO, touch: false }, SHIPS, OPENING), 0);
  const left = allCells(10).length - view.enemy.shots.length;
  const plan =
    ({ marks }) =>
    (aimed) =>
      marks.findIndex((mark, cell) => mark === "unshot" && !aimed.includes(cell));
  const cells = chooseSalvo({ ...view, salvo: left }, plan, createRandom("spare"));
  expect(new Set([...cells, ...view.enemy.shots.map(({ at }) => cellNamed(at, view.settings))]).size).toBe(
    100,
  );
});

describe.each([true, false])("with touch %s", (touch) => {
  /** Positions late in games of `normal`, each with the cells that an exact count finds no ship on. */
  const positions = ["a", "b", "c", "d", "e", "f"]
    .flatMap((seed) => viewsOfGame({ ...SALVO, size: 8, touch }, "normal", seed).slice(2, -1))
    .filter((view) => isCountable(evidenceOf(view), 3_000))
    .map((view) => {
      const evidence = evidenceOf(view);
      const { covering } = countLayouts(evidence, Infinity);
      const unshot = cellsMarked(evidence, "unshot");
      return { view, evidence, unshot, empty: unshot.filter((cell) => covering[cell] === 0) };
    });

  it("the cells that cannot hit are those that a count finds", () => {
    expect(positions.filter(({ empty }) => empty.length > 0).length).toBeGreaterThan(10);
    for (const { evidence, empty } of positions) expect(emptyCells(evidence)).toEqual(empty);
  });

  it.each([
    ["expert", (view, random) => chooseBattleshipMove(view, "expert", random)],
    ["nemesis", (view, random) => chooseBattleshipMove(view, "nemesis", random)],
    ["a hint", (view, random) => hintShot(view, random).move],
  ])("%s fires at none of them while another cell can hit", { timeout: 60_000 }, (_, choose) => {
    for (const { view, unshot, empty } of positions) {
      const cells = choose(view, createRandom("salvo")).at.map((at) => cellNamed(at, view.settings));
      const useful = cells.filter((cell) => unshot.includes(cell) && !empty.includes(cell));
      expect(useful).toHaveLength(Math.min(view.salvo, unshot.length - empty.length));
    }
  });
});

it("hints at a whole salvo that the rules accept, with the mean of its chances", () => {
  const game = gameAt(SALVO, SHIPS, OPENING);
  const { move, chance, odds } = hintShot(viewOf(game, 0), createRandom("hint"));
  const chances = move.at.map((at) => odds.flat()[cellNamed(at, game.settings)]);
  expect(afterMove(game, 0, move).seas[1].shots).toHaveLength(10);
  expect(chance).toBeCloseTo(chances.reduce((sum, each) => sum + each) / 5, 3);
});

describe("a review", () => {
  function reviewOf(start, ...salvos) {
    let state = start;
    const past = [];
    for (const salvo of salvos) {
      for (const event of unwrap(decide(state, state.turn, { type: "salvo", at: salvo.split("+") }, {}))) {
        const before = state;
        past.push({ event, seed: `seed ${past.length}`, viewBefore: (seat) => viewOf(before, seat) });
        state = applyEvent(state, event);
      }
    }
    const computer = createComputer();
    return reviewBattle(viewOf(state, 0), past, async (all, reviewOf) =>
      reviewOf(await Promise.all(all.map((judge) => judge(computer)))),
    );
  }

  it("judges each shot on what was known before its salvo", async () => {
    const { steps } = await reviewOf(gameAt(SALVO, SHIPS), OPENING, "e5+e6+c8+h3+g7");
    expect(steps.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(steps[1]).toMatchObject({ grid: steps[0].grid, odds: steps[0].odds });
    expect(steps[1].shot).toEqual({ at: "e4", result: "hit" });
    expect(steps[1].chance).toBeLessThan(0.25);
    expect(steps[9].grid[4]).toBe("?oXX??????");
    expect([steps[5].cost, steps[6].cost]).toEqual([0, 0]);
  });

  it("charges a likely cell that the salvo left out to one shot only", async () => {
    const { steps } = await reviewOf(gameAt(SALVO, SHIPS), OPENING, "e6+c8+h3+g7+j10");
    const charged = steps.slice(5).filter(({ best }) => best.at === "e5");
    expect(charged).toHaveLength(1);
    expect(charged[0].cost).toBeGreaterThan(0.6);
  });

  it("does not excuse a wasted shot because expert would waste one too", () => {
    const chances = [1, 1, 0, 0];
    const evidence = { marks: chances.map(() => "unshot") };
    const analysis = { evidence, chanceAt: (cell) => chances[cell], advised: [0, 2] };
    expect(standardInSalvo(analysis, 3, [0, 3])).toEqual({ best: 1, enough: 1 });
  });

  it("covers both players of a hotseat game, each on their own map", async () => {
    const setUp = newGame({ ...SALVO, size: 6, opponent: "hotseat", names: ["Ann", "Bo"] }, "seed");
    const start = [0, 1].reduce((state, seat) => afterMove(state, seat, { type: "quickStart" }), setUp);
    const { steps, summary } = await reviewOf(start, "a1+b3+c5+e2+f4", "a2+b4+c6+e3+f5");
    expect(steps.map(({ number, comment }) => `${number} ${comment.split(":")[0]}`).slice(4, 6)).toEqual([
      "5 Ann",
      "6 Bo",
    ]);
    expect(steps[9].grid).toEqual(Array(6).fill("??????"));
    expect(summary[0]).toMatch(/^Ann sank none of the 5 ships in 5 shots\. Skill: .* Luck: /);
    expect(summary[1]).toMatch(/^Bo sank none/);
  });
});
