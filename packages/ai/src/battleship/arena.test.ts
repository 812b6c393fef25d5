import { expect, it } from "vitest";
import { playBattleshipGame, targetPractice } from "./arena.ts";

const CONTEST = { settings: { size: 6 }, player: "hard", seed: "arena" };
const FLEET = [
  { ship: "carrier", at: "a1", orientation: "horizontal" },
  { ship: "destroyer", at: "c1", orientation: "vertical" },
  { ship: "cruiser", at: "f5", orientation: "horizontal" },
];

const headsIn = (contest) => targetPractice(contest, "seed").seas[1].ships.map(({ at }) => at);

it("times each of the player's shots, and repeats a game from its seed and index", () => {
  let clock = 0;
  const play = (index) => playBattleshipGame(CONTEST, index, () => clock++);
  const games = [0, 1, 2, 3].map(play);
  for (const { shots, moveTimes } of games) expect(moveTimes).toEqual(Array(shots).fill(1));
  expect(new Set(games.map(({ shots }) => shots)).size).toBeGreaterThan(1);
  expect([3, 2, 1, 0].map(play).reverse()).toEqual(games);
});

it("sets up the fleet that is given, or the one that the hider lays out", () => {
  expect(headsIn({ ...CONTEST, fleet: FLEET })).toEqual(["a1", "c1", "f5"]);
  expect(headsIn({ ...CONTEST, hider: "easy" })).toEqual(headsIn(CONTEST));
  expect(headsIn({ ...CONTEST, hider: "expert" })).not.toEqual(headsIn(CONTEST));
});

it("refuses a fleet that does not fit", () => {
  const fleet = FLEET.map((ship) => ({ ...ship, at: "a1" }));
  expect(() => playBattleshipGame({ ...CONTEST, fleet }, 0, () => 0)).toThrow(/carrier/);
});
