import { type Cell, drawFleet, fleetOf, type Harbour, type Random, type Ship, shipAt } from "@gridplay/core";
import { type Berth, berthsOf, berthsThrough } from "./berths.ts";

/** Only a map that is crowded with land could ever need so many. */
const MOST_THROWS = 5_000;

/**
 * A hunter looks first where most berths meet, so a berth appeals by how few others cross it. A higher power
 * than the square would hide better from `hard`, but would crowd the edges so that people learn to look there.
 */
function appealOf(berth: Berth, size: number): number {
  const seclusion = berth.reduce((sum, cell) => sum + 1 / berthsThrough(cell, berth.length, size).length, 0);
  return seclusion * seclusion;
}

/** Draws berths on water, each as often as it appeals. */
function lotteryOf(length: number, { settings, land }: Harbour, random: Random): () => Berth {
  const tickets = berthsOf(length, settings.size)
    .filter((berth) => !berth.some((cell) => land.includes(cell)))
    .map((berth) => ({ berth, appeal: appealOf(berth, settings.size) }));
  const most = Math.max(...tickets.map(({ appeal }) => appeal));
  return () => {
    for (;;) {
      const { berth, appeal } = random.pick(tickets);
      if (random.next() * most < appeal) return berth;
    }
  };
}

/** `expert`: makes up for the way in which an evenly drawn fleet gathers in the middle. */
export function hideFleet(harbour: Harbour, random: Random): Ship[] {
  const { settings } = harbour;
  const hulls = fleetOf(settings).map((hull) => ({ hull, draw: lotteryOf(hull.length, harbour, random) }));
  for (let attempt = 0; attempt < MOST_THROWS; attempt++) {
    const taken = new Set<Cell>();
    const ships: Ship[] = [];
    for (const { hull, draw } of hulls) {
      const berth = draw();
      if (berth.some((cell) => taken.has(cell))) break;
      for (const cell of berth) taken.add(cell);
      const [head = 0, next] = berth;
      ships.push(shipAt(hull, head, next === head + 1 ? "horizontal" : "vertical", settings));
    }
    if (ships.length === hulls.length) return ships;
  }
  return drawFleet(harbour, random);
}
