import {
  allCells,
  type BattleshipSettings,
  formatCell,
  formatPercent,
  type Learned,
  listOf,
  MEMORY_LENGTH,
  type Memory,
} from "@gridplay/core";
import { sumByCell } from "../positions.ts";
import { type Belief, beliefOf, evenHabit, setupOf } from "./belief.ts";
import type { Setup } from "./clues.ts";
import { firstForecast } from "./forecast.ts";
import { SPACINGS, weightOf } from "./habit.ts";
import { dangerOf } from "./own-habits.ts";
import { isOnRim } from "./people.ts";
import { positionChances } from "./shots.ts";

const NOTHING_LEARNED: Learned = { games: 0, heat: [], sentences: [] };

/** From this chance on, a fleet that comes back is the thing to tell. */
const LIKELY_REPEAT = 0.4;
/** From this danger on, a cell is well avoided. */
const DANGEROUS = 0.5;
const CELLS_NAMED = 3;

function rimShare(heat: Float64Array, size: number): number {
  const total = heat.reduce((sum, chance) => sum + chance);
  return heat.reduce((sum, chance, cell) => sum + (isOnRim(cell, size) ? chance : 0), 0) / total;
}

function sideBySideChance({ guesses, repeats }: Belief, setup: Setup): number {
  const spacing = SPACINGS.cornersOnly;
  let chance = 0;
  for (const { habit, total, ...guess } of guesses) {
    if (guess.spacing !== "free") continue;
    chance += guess.chance * (1 - firstForecast(setup, { ...habit, spacing }).weight / total);
  }
  const { weights } = evenHabit(setup);
  for (const repeat of repeats)
    if (weightOf(repeat.layout, { weights, spacing }) === 0) chance += repeat.chance;
  return chance;
}

function describeFleets(belief: Belief, setup: Setup, heat: Float64Array): string {
  const repeat = belief.repeats.reduce((sum, { chance }) => sum + chance, 0);
  if (repeat >= LIKELY_REPEAT)
    return `Your fleets come back: it gives a ${formatPercent(repeat)} chance that your next is an old one, perhaps mirrored or turned.`;
  const { size, mayTouch } = setup;
  const evenHeat = sumByCell(firstForecast(setup, evenHabit(setup)).chances, size);
  const rim = `It expects ${formatPercent(rimShare(heat, size))} of your next fleet on the rim (a shuffle puts about ${formatPercent(rimShare(evenHeat, size))} there)`;
  return mayTouch
    ? `${rim}, and two ships side by side in ${formatPercent(sideBySideChance(belief, setup))} of your fleets.`
    : `${rim}.`;
}

function describeSearch(memory: Memory, settings: Pick<BattleshipSettings, "size" | "letters">): string[] {
  const danger = dangerOf(memory, settings.size);
  const cells = allCells(settings.size)
    .filter((cell) => (danger[cell] ?? 0) >= DANGEROUS)
    .sort((a, b) => (danger[b] ?? 0) - (danger[a] ?? 0))
    .slice(0, CELLS_NAMED)
    .map((cell) => formatCell(cell, settings));
  return cells.length === 0
    ? []
    : [`You have fired early at ${listOf(cells)}, so it will seldom hide there.`];
}

/** What a memory comes to, from the very belief that `nemesis` plays by. `letters` says how to name cells. */
export function learnedFrom(memory: Memory, letters: BattleshipSettings["letters"]): Learned {
  const latest = memory.at(-1);
  if (latest === undefined) return NOTHING_LEARNED;
  const { size } = latest;
  const setup = setupOf(latest);
  const belief = beliefOf(memory, setup);
  const chances = positionChances(setup, belief, []);
  if (chances === undefined) return NOTHING_LEARNED;
  const heat = sumByCell(chances, size);
  const rounded = Array.from(heat, (chance) => Math.min(1, Math.round(chance * 1000) / 1000));
  return {
    games: Math.min(memory.length, MEMORY_LENGTH),
    heat: Array.from({ length: size }, (_, row) => rounded.slice(row * size, (row + 1) * size)),
    sentences: [describeFleets(belief, setup, heat), ...describeSearch(memory, { size, letters })],
  };
}
