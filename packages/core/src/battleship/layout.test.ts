import { describe, expect, it } from "vitest";
import { createRandom } from "../random.ts";
import { battleship } from "../testing.ts";
import { allCells, neighboursOf } from "./cell.ts";
import { drawFleet } from "./layout.ts";

const settings = { rules: "standard", size: 6, letters: "rows" };
/** Ships get in each other's way here, so a draw that favours some layouts shows it plainly. */
const CHANNEL = ["......", "..^^^^", "^^^^^^", "^^^^^^", ".....^", "^^^^^^"].join("");

/** Every place for a ship on the channel, found without the code under test. */
function places(length) {
  return allCells(6)
    .flatMap((head) => [
      ...((head % 6) + length <= 6 ? [Array.from({ length }, (_, step) => head + step)] : []),
      Array.from({ length }, (_, step) => head + 6 * step),
    ])
    .filter((cells) => cells.every((cell) => CHANNEL[cell] === "."));
}

it("draws every legal layout equally often", () => {
  const layouts = places(5)
    .flatMap((carrier) =>
      places(3).flatMap((destroyer) => places(2).map((cruiser) => [...carrier, ...destroyer, ...cruiser])),
    )
    .filter((cells) => new Set(cells).size === 10);
  const counts = new Map(layouts.map((cells) => [String(cells), 0]));
  const land = allCells(6).filter((cell) => CHANNEL[cell] === "^");
  const random = createRandom("layouts");
  const each = 60;
  for (let draw = 0; draw < each * layouts.length; draw++) {
    const key = String(drawFleet({ settings, land }, random).flatMap(({ cells }) => cells));
    counts.set(key, counts.get(key) + 1);
  }

  expect(counts.size).toBe(layouts.length);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  const freedom = layouts.length - 1;
  // Four standard deviations above the mean of an even draw.
  expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
});

it("throws rather than loops on a map without room", () => {
  expect(() => drawFleet({ settings, land: allCells(6).slice(6) }, createRandom("full"))).toThrow("no room");
});

const MAPS = ["standard", "classic"].flatMap((rules) => [6, 7, 8, 9, 10].map((size) => ({ rules, size })));

describe.each(MAPS)("random maps for $rules rules at size $size", ({ rules, size }) => {
  const games = Array.from({ length: 20 }, (_, seed) =>
    battleship({ rules, size, map: "random" }, String(seed)),
  );
  const maps = games.flatMap(({ state }) => state.seas.map(({ land }) => land));

  it("are 10 to 20% land", () => {
    const shares = maps.map((land) => new Set(land).size / size ** 2);
    expect(shares.filter((share) => share < 0.1 || share > 0.2)).toEqual([]);
  });

  it("have their land in clumps", () => {
    const lone = maps.flatMap((land) =>
      land.filter((cell) => !neighboursOf(cell, size).some((next) => land.includes(next))),
    );
    expect(lone.length / maps.flat().length).toBeLessThan(0.03);
  });

  it("differ between the sides, and have room for both fleets", () => {
    for (const game of games) {
      expect(game.state.seas[0].land).not.toEqual(game.state.seas[1].land);
      for (const seat of [0, 1]) game.play(seat, { type: "quickStart" });
      for (const { ships, land } of game.state.seas)
        expect(ships.flatMap(({ cells }) => cells).filter((cell) => land.includes(cell))).toEqual([]);
    }
  });
});

it("leaves a square map without land", () => {
  expect(battleship().events[0].land).toEqual([[], []]);
});
