import { ALL_LEVELS, BATTLESHIP_SETTINGS, createBattleship, createRandom, viewOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { playBattleshipGame } from "../arena.ts";
import { chooseBattleshipMove } from "./moves.ts";
import { gameAt, shotsInContest, viewsOfGame } from "./testing.ts";

const SMALL = { size: 6 };
const SHIPS = "carrier f1 h, cruiser c3 h, destroyer b3 h";

/** The different shots that a level fires in a position, over many random sources. */
function shotsOf(level, state) {
  const view = viewOf(state, 0);
  const shots = Array.from({ length: 40 }, (_, seed) =>
    chooseBattleshipMove(view, level, createRandom("try", seed)),
  );
  return [...new Set(shots.map(({ at }) => at))].sort();
}

/** These settings, on the smallest map that the rules allow. */
function smallestSettings(settings) {
  return BATTLESHIP_SETTINGS.size.values
    .map((size) => ({ ...settings, size }))
    .find((sized) => createBattleship(sized, { seed: "any", seeded: true }).ok);
}

describe.each(ALL_LEVELS)("%s", (level) => {
  it("lays out a fleet and plays to the end under every rule set", async () => {
    for (const [index, rules] of BATTLESHIP_SETTINGS.rules.values.entries()) {
      const settings = smallestSettings({ rules, touch: index % 2 === 0, map: "random", letters: "columns" });
      const { end } = await playBattleshipGame({ settings, player: level, vs: "easy", seed: "legal" }, index);
      expect(end.ending).toBe("finished");
    }
  });

  it("wastes no shot beside a sunk ship, or at the corner of a hit, where ships may not touch", () => {
    const ships = "destroyer a1 h, cruiser a4 h, carrier j1 h, battleship h1 h, submarine f1 h";
    const game = gameAt({ rules: "classic", touch: false }, ships, "a1 a2 a4");
    expect(["a5", "a6", "b4", "c4"]).toEqual(expect.arrayContaining(shotsOf(level, game)));
  });

  it("remembers nothing of one game in the next", () => {
    const first = viewsOfGame(SMALL, level, "first");
    viewsOfGame(SMALL, level, "second");
    expect(viewsOfGame(SMALL, level, "first")).toEqual(first);
  });

  it("goes back to a wounded ship after sinking the one beside it", () => {
    const game = gameAt(SMALL, SHIPS, "a3 b2 b3 c3 c4");
    expect(["b4", "b5"]).toEqual(expect.arrayContaining(shotsOf(level, game)));
  });

  it("goes back to the wounded ship when the sunk one is only named", () => {
    const ships = "destroyer a1 h, cruiser b1 h, carrier j1 h, battleship h1 h, submarine f1 h";
    const game = gameAt({ rules: "classic" }, ships, "c1 b1 a1 a2");
    expect(["b2", "b3"]).toEqual(expect.arrayContaining(shotsOf(level, game)));
  });

  it("still has a shot when one colour of the checkerboard is used up", () => {
    const colour = "a1 a3 a5 b2 b4 b6 c1 c3 c5 d2 d4 d6 e1 e3 e5 f2 f4 f6";
    const shots = shotsOf(level, gameAt(SMALL, SHIPS, colour));
    expect(shots.length).toBeGreaterThan(0);
    expect(shots.filter((at) => colour.includes(at))).toEqual([]);
  });

  it.each([false, true])("moves alike in games that differ only in secrets (open: %s)", (open) => {
    const [one, other] = [SHIPS, "carrier a1 v, cruiser c3 v, destroyer a6 v"].map((ships) =>
      gameAt({ ...SMALL, open }, ships, "a2 e5 c3"),
    );
    const movesIn = (state) =>
      [1, 2, 3, 4].map((seed) => chooseBattleshipMove(viewOf(state, 0), level, createRandom("same", seed)));
    expect(movesIn({ ...other, seed: "another secret" })).toEqual(movesIn(one));
  });
});

it("easy pokes all around two hits, where normal follows their line", () => {
  const game = gameAt(SMALL, SHIPS, "b3 b4");
  expect(shotsOf("easy", game)).toEqual(["a3", "a4", "b2", "b5", "c3", "c4"]);
  expect(shotsOf("normal", game)).toEqual(["b2", "b5"]);
});

it("normal hunts on one colour of the checkerboard", () => {
  const colours = shotsOf("normal", gameAt(SMALL, SHIPS, "a1")).map((at) => (at.charCodeAt(0) + +at[1]) % 2);
  expect(new Set(colours)).toEqual(new Set([0]));
});

it("hard opens in the centre, where most positions fit", () => {
  expect(shotsOf("hard", gameAt(SMALL, SHIPS))).toEqual(["c3", "c4", "d3", "d4"]);
});

it("hard needs fewer shots than normal, and normal fewer than easy", async () => {
  const [easy, normal, hard] = await Promise.all(
    ["easy", "normal", "hard"].map(async (player) => {
      const shots = await shotsInContest({ settings: { rules: "classic" }, player, seed: "ladder" }, 30);
      return shots.reduce((sum, count) => sum + count);
    }),
  );
  expect(hard).toBeLessThan(normal);
  expect(normal).toBeLessThan(easy);
});
