import { allCells, cellNamed, claimedCells, createRandom } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { hintShot, judgeShot } from "../coach.ts";
import { evidenceOf } from "../evidence.ts";
import { positionsOf } from "../positions.ts";
import { chancesIn, viewsOfGame, widestGap } from "../testing.ts";
import { chancesOf } from "./chances.ts";
import { countLayouts } from "./counting.ts";

/** Tries every place for each ship that would have answered the shots as they were answered. */
function oddsByBruteForce({ settings, fleet, enemy }) {
  const shots = enemy.shots.map((shot) => ({ ...shot, cell: cellNamed(shot.at, settings) }));
  const places = fleet.map(({ ship, length }) =>
    positionsOf(length, settings.size)
      .map(({ cells }) => cells)
      .filter((cells) =>
        shots
          .filter(({ cell }) => cells.includes(cell))
          .every((shot, hits) => (hits + 1 < length ? shot.result === "hit" : shot.ship === ship)),
      ),
  );
  const hits = shots.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  const tally = { layouts: 0, covering: new Float64Array(settings.size ** 2) };
  const place = (ship, from, covered, claimed) => {
    const room = fleet.slice(ship).reduce((sum, { length }) => sum + length, 0);
    const bare = hits.filter((cell) => !covered.includes(cell));
    if (bare.length > room || bare.some((cell) => claimed.includes(cell))) return;
    if (ship === fleet.length) {
      tally.layouts++;
      for (const cell of covered) tally.covering[cell]++;
      return;
    }
    places[ship].forEach((cells, index) => {
      if (index < from || cells.some((cell) => claimed.includes(cell))) return;
      const next = fleet[ship + 1]?.ship === fleet[ship].ship ? index + 1 : 0;
      place(ship + 1, next, [...covered, ...cells], [...claimed, ...claimedCells({ cells }, settings)]);
    });
  };
  place(0, 0, [], []);
  return chancesIn(
    tally,
    shots.map(({ cell }) => cell),
  );
}

describe.each([
  { rules: "standard", size: 6 },
  { rules: "standard", size: 7, touch: false },
  { rules: "classic", size: 7, touch: false },
  { rules: "salvo", size: 6 },
  { rules: "salvo", size: 7, touch: false },
  { rules: "paper" },
])("in a game of %j", (settings) => {
  it("a hint has the odds that brute force finds from the shots alone", () => {
    const views = viewsOfGame(settings, "normal", "whole game").slice(0, -1);
    const late = views.filter(
      ({ fleet, enemy }) => enemy.shots.length >= 3 * fleet.length + (fleet.length > 5 ? 20 : 0),
    );
    expect(late.length).toBeGreaterThan(1);
    for (const view of late) {
      const { odds, method } = hintShot(view, createRandom("hint"));
      expect(widestGap(odds.flat(), oddsByBruteForce(view))).toBeLessThan(method === "exact" ? 1e-4 : 0.02);
    }
  }, 60_000);
});

it.each([
  ["classic", 8, 2],
  ["standard", 8, 9],
])(
  "samples to within a point of the exact odds: %s, size %i, %i shots",
  (rules, size, shots) => {
    const evidence = evidenceOf(viewsOfGame({ rules, size }, "easy", "sampling")[shots]);
    const { byCell, method } = chancesOf(evidence, createRandom("sample"));
    const struck = allCells(size).filter((cell) => evidence.marks[cell] !== "unshot");
    expect(method).toBe("sampled");
    expect(widestGap(byCell, chancesIn(countLayouts(evidence, Infinity), struck))).toBeLessThan(0.01);
  },
  60_000,
);

it("a shot is a mistake from a sample only where the exact odds say so too", () => {
  const views = viewsOfGame({ rules: "classic", size: 7 }, "easy", "verdicts");
  const { settings, enemy } = views.at(-1);
  const steps = enemy.shots.slice(0, 10).map((shot, index) => judgeShot(views[index], shot, "review"));
  const sampled = steps.filter(({ method }) => method === "sampled");
  for (const { number, shot, chance, cost } of sampled) {
    const evidence = evidenceOf(views[number - 1]);
    const struck = enemy.shots.slice(0, number - 1).map(({ at }) => cellNamed(at, settings));
    const exact = chancesIn(countLayouts(evidence, Infinity), struck);
    const truly = exact[cellNamed(shot.at, settings)];
    expect(Math.abs(chance - truly)).toBeLessThan(0.02);
    if (cost >= 0.05) expect(Math.max(...exact) - truly).toBeGreaterThan(0.045);
  }
  expect(sampled.filter(({ cost }) => cost >= 0.05).length).toBeGreaterThan(1);
});
