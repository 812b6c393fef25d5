import { expect, it } from "vitest";
import { playBattleshipGame } from "../arena.ts";
import { targetPractice } from "./testing.ts";

const CONTEST = { settings: { size: 6 }, player: "hard", seed: "arena" };
const FLEET = [
  { ship: "carrier", at: "a1", orientation: "horizontal" },
  { ship: "destroyer", at: "c1", orientation: "vertical" },
  { ship: "cruiser", at: "f5", orientation: "horizontal" },
];

const headsIn = (contest) => targetPractice(contest, "seed").seas[1].ships.map(({ at }) => at);

it("repeats a game from its seed and index, whatever was played before it", async () => {
  const play = (indices) =>
    Promise.all(indices.map(async (index) => (await playBattleshipGame(CONTEST, index)).events));
  const games = await play([0, 1, 2, 3]);
  expect(new Set(games.map((events) => events.length)).size).toBeGreaterThan(1);
  expect((await play([3, 2, 1, 0])).reverse()).toEqual(games);
});

it("sets up the fleet that is given, or the one that the hider lays out", () => {
  expect(headsIn({ ...CONTEST, fleet: FLEET })).toEqual(["a1", "c1", "f5"]);
  expect(headsIn({ ...CONTEST, hider: "easy" })).toEqual(headsIn(CONTEST));
  expect(headsIn({ ...CONTEST, hider: "expert" })).not.toEqual(headsIn(CONTEST));
});

it("refuses a fleet that does not fit", async () => {
  const fleet = FLEET.map((ship) => ({ ...ship, at: "a1" }));
  await expect(playBattleshipGame({ ...CONTEST, fleet }, 0)).rejects.toThrow(/carrier/);
});
