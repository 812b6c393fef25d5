import { describe, expect, it } from "vitest";
import { battleship } from "../testing.ts";
import { neighboursOf } from "./cell.ts";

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
