import { allCells, type Cell, columnOf, type OwnMap, type Random, rowOf, type Ship } from "@gridplay/core";
import { sumByCell } from "../positions.ts";
import { firstForecast } from "./forecast.ts";
import {
  drawByHabit,
  type Habit,
  pickWeighted,
  productOver,
  SPACINGS,
  type SpacingName,
  type Weights,
  weightsBy,
} from "./habit.ts";

/** The ways to choose positions that are known before meeting a player. */
export type CommonWeights = Readonly<Record<"people" | "even" | "rim", Weights>>;

/** The habits that the arena can draw fleets by. `same` is one fleet like people's, kept for a whole run. */
export type FleetHabit = "people" | "apart" | "rim" | "same";

/**
 * How often, in per cent, a cell of a 10 by 10 map held a ship of the classic fleet, by its rows and its columns
 * from the nearest edges. Summed from the 56,837 games without autoplay in cliambrown/battleship-data (MIT
 * licence), and averaged over the map's eight symmetries.
 */
const PEOPLES_CELLS = [
  [17.8, 18.1, 19.4, 19.0, 19.1],
  [18.1, 16.4, 16.7, 17.0, 16.9],
  [19.4, 16.7, 15.7, 15.4, 15.2],
  [19.0, 17.0, 15.4, 15.2, 15.2],
  [19.1, 16.9, 15.2, 15.2, 15.6],
];
const SURVEYED = { size: 10, lengths: [5, 4, 3, 3, 2] };

/** How people space their ships. About half of their fleets then have two side by side. */
export const PEOPLES_SPACING: Readonly<Record<SpacingName, number>> = {
  free: 0.62,
  cornersOnly: 0.2,
  apart: 0.18,
};

/** What is left of a position's weight when a rim habit has it off the rim. A small map needs such positions. */
const OFF_RIM = 0.002;
/** In the arena, a ship leaves the rim only where the rim has no room for it. */
const OFF_RIM_IN_ARENA = 1e-9;
const FITTING_ROUNDS = 16;

let factors: number[] | undefined;
const bySize: CommonWeights[] = [];

/** How many cells lie between a cell and the nearer edge: up or down, and to the side. */
function depthsOf(cell: Cell, size: number): [rows: number, columns: number] {
  const [row, column] = [rowOf(cell, size), columnOf(cell, size)];
  return [Math.min(row, size - 1 - row), Math.min(column, size - 1 - column)];
}

export function isOnRim(cell: Cell, size: number): boolean {
  return depthsOf(cell, size).includes(0);
}

/** The share of people's classic fleets that cover a cell of a 10 by 10 map. */
export function peoplesShare(cell: Cell): number {
  const [rows, columns] = depthsOf(cell, SURVEYED.size);
  return (PEOPLES_CELLS[rows]?.[columns] ?? 0) / 100;
}

/** Each cell takes the factor of the surveyed map's cell that is as far from the edges. */
function weightsFrom(factors: readonly number[], size: number): Weights {
  const own = allCells(size)
    .map((cell) => depthsOf(cell, size))
    .map(([rows, columns]) => factors[rows * SURVEYED.size + columns]);
  return weightsBy(size, (position) => productOver(position, (cell) => own[cell] ?? 1));
}

/** A factor for each cell, with which fleets match the survey. No other weights that match it assume less. */
function fitFactors(): number[] {
  const { size } = SURVEYED;
  // One spacing between free and apart stands in for the mixture.
  const spacing = [0, 0.68, 0.84, 1] as const;
  let factors = allCells(size).map(() => 1);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const habit = { weights: weightsFrom(factors, size), spacing };
    const shares = sumByCell(firstForecast(SURVEYED, habit).chances, size);
    factors = factors.map((factor, cell) => factor * Math.sqrt(peoplesShare(cell) / (shares[cell] ?? 1)));
  }
  return factors;
}

function rimWeights(size: number, offRim: number): Weights {
  return weightsBy(size, ({ cells }) => (cells.every((cell) => isOnRim(cell, size)) ? 1 : offRim));
}

/** The common weights on a map of this size, worked out once. */
export function commonWeights(size: number): CommonWeights {
  factors ??= fitFactors();
  bySize[size] ??= {
    people: weightsFrom(factors, size),
    even: weightsBy(size, () => 1),
    rim: rimWeights(size, OFF_RIM),
  };
  return bySize[size];
}

function habitOf(habit: FleetHabit, size: number, random: Random): Habit {
  if (habit === "apart") return { weights: commonWeights(size).even, spacing: SPACINGS.apart };
  if (habit === "rim") return { weights: rimWeights(size, OFF_RIM_IN_ARENA), spacing: SPACINGS.free };
  const names = Object.keys(SPACINGS) as SpacingName[];
  const spacing = SPACINGS[pickWeighted(names, (name) => PEOPLES_SPACING[name], random)];
  return { weights: commonWeights(size).people, spacing };
}

/** A fleet for the arena to sink. */
export function drawHabitFleet(habit: FleetHabit, map: OwnMap, random: Random): Ship[] {
  return drawByHabit(map, habitOf(habit, map.settings.size, random), random);
}
