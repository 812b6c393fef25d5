import { expect, it } from "vitest";
import { createRandom } from "../random.ts";
import { allCells } from "./cell.ts";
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
