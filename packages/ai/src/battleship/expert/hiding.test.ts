import { createRandom, placeShips } from "@gridplay/core";
import { expect, it } from "vitest";
import { hideFleet } from "./hiding.ts";

const mapOf = (size, land = []) => ({
  settings: { rules: "classic", size, letters: "rows" },
  land,
  ships: [],
});

it("puts a ship on every cell in 11 to 23% of its classic fleets", () => {
  const random = createRandom("hiding");
  const counts = Array(100).fill(0);
  for (let fleet = 0; fleet < 4000; fleet++)
    for (const { cells } of hideFleet(mapOf(10), random)) for (const cell of cells) counts[cell]++;
  expect(Math.min(...counts) / 4000).toBeGreaterThan(0.11);
  expect(Math.max(...counts) / 4000).toBeLessThan(0.23);
  // An evenly drawn fleet is the other way round.
  expect(counts[4]).toBeGreaterThan(counts[44]);
});

it("fits the fleet where the land leaves no cell to spare", () => {
  const land = [...["~~~~~^", "~~~~^^", "~~~^^^", "~~~^^^", "~~^^^^", "^^^^^^"].join("")].flatMap(
    (mark, cell) => (mark === "^" ? [cell] : []),
  );
  const map = mapOf(6, land);
  const ships = hideFleet(map, createRandom("crowded"));
  expect(ships).toHaveLength(5);
  expect(placeShips(map, ships).ok).toBe(true);
});
