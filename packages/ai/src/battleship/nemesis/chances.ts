import type { Report } from "../evidence.ts";
import type { Belief, Setup } from "./belief.ts";
import { agreesWith, cluesOf } from "./clues.ts";
import { forecast } from "./forecast.ts";
import { placesOn } from "./places.ts";

/** How many accounts of the hits are weighed: at first, and if none of those turns out to be possible. */
const ACCOUNTS = [300, 3_000, 30_000];

/**
 * By id, the chance that a ship lies in each place. Each guess counts by how well it foretold the shots so far.
 * It is undefined if no layout that was tried fits them.
 */
export function placeChances(
  setup: Setup,
  belief: Belief,
  reports: readonly Report[],
): Float64Array | undefined {
  const places = placesOn(setup.size);
  const sums = new Float64Array(places.all.length);
  let total = 0;
  for (const { layout, chance } of belief.repeats) {
    if (!agreesWith(layout, reports)) continue;
    total += chance;
    for (const { id } of layout) sums[id] = (sums[id] ?? 0) + chance;
  }
  for (const most of ACCOUNTS) {
    const clues = cluesOf(places, setup, reports, most);
    for (const guess of belief.guesses) {
      const { weight, chances } = forecast(clues, guess.habit);
      if (weight === 0) continue;
      const share = (guess.chance * weight) / guess.total;
      total += share;
      for (let id = 0; id < sums.length; id++) sums[id] = (sums[id] ?? 0) + share * (chances[id] ?? 0);
    }
    if (total > 0) return sums.map((sum) => sum / total);
  }
  return undefined;
}
