import type { OwnMap, Random, Ship } from "@gridplay/core";
import { drawByHabit, pickWeighted } from "./draw.ts";
import { type Habit, SPACINGS, type SpacingName, weightsBy } from "./habit.ts";
import { commonWeights, PEOPLES_SPACING } from "./people.ts";
import { isOnRim, placesOn } from "./places.ts";

/** The habits that the arena can draw fleets by. `same` is one fleet like people's, kept for a whole run. */
export type FleetHabit = "people" | "apart" | "rim" | "same";

/** A ship leaves the rim only where the rim has no room for it. */
const OFF_RIM = 1e-9;

function peoplesHabit(size: number, random: Random): Habit {
  const names = Object.keys(SPACINGS) as SpacingName[];
  const spacing = SPACINGS[pickWeighted(names, (name) => PEOPLES_SPACING[name], random)];
  return { weights: commonWeights(size).people, spacing };
}

const HABITS: Record<FleetHabit, (size: number, random: Random) => Habit> = {
  people: peoplesHabit,
  same: peoplesHabit,
  apart: (size) => ({ weights: commonWeights(size).even, spacing: SPACINGS.apart }),
  rim: (size) => ({
    weights: weightsBy(placesOn(size), ({ cells }) =>
      cells.every((cell) => isOnRim(cell, size)) ? 1 : OFF_RIM,
    ),
    spacing: SPACINGS.free,
  }),
};

/** A fleet for the arena to sink. */
export function drawHabitFleet(habit: FleetHabit, map: OwnMap, random: Random): Ship[] {
  return drawByHabit(map, HABITS[habit](map.settings.size, random), random);
}
