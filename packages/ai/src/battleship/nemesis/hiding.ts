import { MEMORY_LENGTH, type Memory, type OwnMap, type Random, type Ship } from "@gridplay/core";
import { drawByHabit, productOver, SPACINGS, weightsBy } from "./habit.ts";
import { SEARCH_SHARE } from "./memory.ts";
import { commonWeights } from "./people.ts";
import { placesOn } from "./places.ts";

/** What a search still counts for after each later one. */
const DECAY = 0.8;
/** One search is not yet a habit: it is weighed against this many that went elsewhere. */
const DOUBT = 0.4;

/** For each cell, from 0 to below 1, how surely and how early the player shoots there. */
export function dangerOf(memory: Memory, size: number): Float64Array {
  let sums = new Float64Array(size * size);
  let games = 0;
  for (const { search } of memory.slice(-MEMORY_LENGTH).filter((lesson) => lesson.size === size)) {
    if (search.length === 0) continue;
    sums = sums.map((sum) => sum * DECAY);
    search.forEach((cell, index) => {
      sums[cell] = (sums[cell] ?? 0) + Math.max(0, 1 - index / (2 * SEARCH_SHARE * sums.length));
    });
    games = games * DECAY + 1;
  }
  return sums.map((sum) => sum / (games + DOUBT));
}

/** Spreads the fleet over the map as evenly as people do, but away from where this player looks first. */
export function hideFrom(memory: Memory, map: OwnMap, random: Random): Ship[] {
  const { size } = map.settings;
  const safety = dangerOf(memory, size).map((danger) => (1 - danger) * (1 - danger) * (1 - danger));
  const { people } = commonWeights(size);
  const weights = weightsBy(
    placesOn(size),
    (place) => (people[place.id] ?? 0) * productOver(place, (cell) => safety[cell] ?? 1),
  );
  return drawByHabit(map, { weights, spacing: SPACINGS.free }, random);
}
