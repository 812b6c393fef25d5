import { addDays, createRandom, DAILY_BATTLE, placeShips } from "@gridplay/core";
import { expect, it } from "vitest";
import { makeFleetPuzzle, shotsToSink } from "./puzzle.ts";
import { newGame, viewsOfGame } from "./testing.ts";

const summaryOf = ({ par, ships }) =>
  `${par}: ${ships.map(({ at, orientation }) => `${at}${orientation[0]}`).join(" ")}`;

// Players compare these with each other, whatever their versions. If this fails, mend the code and not the test:
// an `expert` that fires differently must leave the present one, and its weights, to the puzzles.
it("keeps each day's fleet and par for good", () => {
  const days = ["2026-12-25", "2026-12-26", "2027-06-01", "2030-01-01"];
  expect(days.map((day) => summaryOf(makeFleetPuzzle(day)))).toEqual([
    "46: d3v a9v f4h f7h h4v",
    "45: b4v a3v h4h j5h a9v",
    "46: e3h c10v a8h f7v j5h",
    "41: i2h h3h c2v c7v f5v",
  ]);
});

it.each(["one", "two", "three"])("counts the shots that expert takes in a real game (%s)", (seed) => {
  const { ships } = newGame(DAILY_BATTLE, seed).seas[1];
  const { shots } = viewsOfGame(DAILY_BATTLE, "expert", seed).at(-1).enemy;
  expect(shotsToSink(ships, createRandom(seed))).toBe(shots.length);
});

it.each([0, 1, 2].map((days) => addDays("2027-03-01", days)))(
  "has a whole fleet and a fair par on %s",
  (day) => {
    const { ships, par } = makeFleetPuzzle(day);
    const settings = { ...DAILY_BATTLE, letters: "rows" };
    expect(placeShips({ settings, land: [], ships: [] }, ships).value).toHaveLength(5);
    expect(par).toBeGreaterThanOrEqual(41);
    expect(par).toBeLessThanOrEqual(51);
  },
);
