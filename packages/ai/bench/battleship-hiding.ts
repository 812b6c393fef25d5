import { allCells, createRandom, formatPercent } from "@gridplay/core";
import { hideFleet } from "../src/battleship/expert/hiding.ts";

/* How evenly the expert's ships use the map. The arena's --hider tells how long they last. */

const FLEETS = 20_000;
const SIZE = 10;

for (const rules of ["standard", "classic"] as const) {
  const random = createRandom("hiding", rules);
  const counts = allCells(SIZE).fill(0);
  for (let fleet = 0; fleet < FLEETS; fleet++) {
    const ships = hideFleet(
      { settings: { rules, size: SIZE, letters: "rows" }, land: [], ships: [] },
      random,
    );
    for (const { cells } of ships) for (const cell of cells) counts[cell] = (counts[cell] ?? 0) + 1;
  }
  const [least, most] = [Math.min(...counts), Math.max(...counts)].map((count) =>
    formatPercent(count / FLEETS, 1),
  );
  console.log(
    `A cell holds a ship in ${least} to ${most} of the expert's ${rules} fleets (${FLEETS} drawn).`,
  );
}
