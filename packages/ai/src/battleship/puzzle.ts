import {
  type Cell,
  createRandom,
  DAILY_BATTLE,
  drawFleet,
  type FleetPuzzle,
  placementOf,
  type Random,
  type Ship,
} from "@gridplay/core";
import { evidenceFrom, type Report } from "./evidence.ts";
import { expertShots } from "./expert/shots.ts";

/* A day's puzzle must be the same in every version. These figures are part of it, as are `drawFleet` and `expert`. */

const SETTINGS = { ...DAILY_BATTLE, letters: "rows", daily: null, seeded: false } as const;

/** Par is the median of so many of `expert`'s games, so that no one lucky or unlucky game sets it. */
const HUNTS = 3;
/** Below this a fleet lies just where `expert` looks first, and above it where it looks last. */
const FAIR_PAR = { least: 41, most: 51 };
/** With so many fleets to choose from, about one day in a hundred has no fair one, and takes the nearest. */
const FLEETS = 8;

/** How many shots `expert` takes to sink a classic fleet. It is told what a player would be. */
export function shotsToSink(fleet: readonly Ship[], random: Random): number {
  const lengths = fleet.map(({ cells }) => cells.length);
  const reports: Report[] = [];
  const struck = new Set<Cell>();
  const isSunk = ({ cells }: Ship): boolean => cells.every((cell) => struck.has(cell));
  while (!fleet.every(isSunk)) {
    const cell = random.pick(expertShots(evidenceFrom(SETTINGS.size, lengths, reports)));
    struck.add(cell);
    const ship = fleet.find(({ cells }) => cells.includes(cell));
    const sunk = ship && isSunk(ship) ? ship.cells.length : undefined;
    reports.push({ cell, isHit: ship !== undefined, sunk });
  }
  return reports.length;
}

function unfairnessOf({ par }: FleetPuzzle): number {
  return Math.max(0, FAIR_PAR.least - par, par - FAIR_PAR.most);
}

function drawPuzzle(day: string, attempt: number): FleetPuzzle {
  const fleet = drawFleet(
    { settings: SETTINGS, land: [] },
    createRandom("daily", "battleship", day, attempt),
  );
  const hunts = Array.from({ length: HUNTS }, (_, hunt) =>
    shotsToSink(fleet, createRandom("daily", "hunt", day, attempt, hunt)),
  );
  const par = hunts.sort((a, b) => a - b)[(HUNTS - 1) / 2] ?? 0;
  return { game: "battleship", par, ships: fleet.map(placementOf) };
}

/** The fleet of a day: the first of the day's evenly drawn fleets that has a fair par. */
export function makeFleetPuzzle(day: string): FleetPuzzle {
  let fairest = drawPuzzle(day, 0);
  for (let attempt = 1; attempt < FLEETS && unfairnessOf(fairest) > 0; attempt++) {
    const puzzle = drawPuzzle(day, attempt);
    if (unfairnessOf(puzzle) < unfairnessOf(fairest)) fairest = puzzle;
  }
  return fairest;
}
