import {
  type Cell,
  columnOf,
  MEMORY_LENGTH,
  type Memory,
  type OwnMap,
  type Random,
  rowOf,
  type Ship,
} from "@gridplay/core";
import { type Position, positionAt, positionsOn, sumByCell } from "../positions.ts";
import type { Setup } from "./clues.ts";
import { drawByHabit, productOver, SPACINGS, type Weights, weightsBy } from "./habit.ts";
import { SEARCH_SHARE } from "./memory.ts";
import { commonWeights } from "./people.ts";

/* What one player's games show of them: where they lay ships, which fleets come back, and where they shoot first. */

/** The ways to choose positions that are a player's own: by the parts of the map, and by the very positions. */
export type OwnWeights = Readonly<Record<"areas" | "spots", Weights>>;

export type Fleet = readonly Position[];

/** A whole layout that may come back, and the chance that it does. */
export interface Repeat {
  readonly layout: Fleet;
  readonly chance: number;
}

/** What a fleet still counts for after each later one. */
const FAVOURITE_DECAY = 0.88;
/** People at large count as this many of the player's own fleets. */
const PEOPLES_FLEETS = 2;
/** With `spots`, the share of ships that go back to a position where one has been. */
const RETURNING = 0.55;

/** The eight ways to turn and mirror a square map. The first leaves it as it is. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7] as const;
/** The chance that a player's second fleet is the first one again. */
const FIRST_CHANCE = 0.12;
/** Each game moves that chance half of the way to one of these. */
const AFTER_REPEAT = 0.97;
const AFTER_NEW_FLEET = 0.01;
/** The chance, until one has, that a fleet which comes back is mirrored or turned. */
const FIRST_TURNING = 0.3;
/** What a fleet still counts for after each later one. */
const REPEAT_DECAY = 0.85;

/** What a search still counts for after each later one. */
const SEARCH_DECAY = 0.8;
/** One search is not yet a habit: it is weighed against this many that went elsewhere. */
const DOUBT = 0.4;

/** Where a player likes to lay ships, from their fleets on maps of one size, the oldest first. */
export function ownWeights(fleets: readonly Fleet[], size: number): OwnWeights {
  const { people } = commonWeights(size);
  if (fleets.length === 0) return { areas: people, spots: people };
  const { all, byLength } = positionsOn(size);
  /** By id, the ships that have lain in each position. */
  const counts = new Float64Array(all.length);
  let [worth, games] = [1, 0];
  for (const fleet of fleets.toReversed()) {
    for (const { id } of fleet) counts[id] = (counts[id] ?? 0) + worth;
    games += worth;
    worth *= FAVOURITE_DECAY;
  }
  const ships = byLength.map((positions) => positions.reduce((sum, { id }) => sum + (counts[id] ?? 0), 0));
  const peoples = people.map((weight, id) => weight * (ships[all[id]?.length ?? 0] ?? 0));
  const [seen, expected] = [sumByCell(counts, size), sumByCell(peoples, size)];
  const prior = PEOPLES_FLEETS / games;
  const dislike = seen.map((count, cell) => (1 + prior) / (count / (expected[cell] ?? 1) + prior));
  const lying = { horizontal: 2 * PEOPLES_FLEETS, vertical: 2 * PEOPLES_FLEETS };
  for (const { id, length, orientation } of all) if (length > 1) lying[orientation] += counts[id] ?? 0;

  // Dislikes are added up, so that one cell which the player avoids is enough to spoil a position.
  const areas = weightsBy(size, ({ id, cells, orientation }) => {
    const total = cells.reduce((sum, cell) => sum + (dislike[cell] ?? 1), 0);
    return ((people[id] ?? 0) * lying[orientation]) / total;
  });
  const spots = weightsBy(
    size,
    ({ id, length }) =>
      (1 - RETURNING) * (areas[id] ?? 0) + (RETURNING * (counts[id] ?? 0)) / (ships[length] || 1),
  );
  return { areas, spots };
}

/** Where one of the {@link SYMMETRIES} takes a cell. */
export function imageOf(cell: Cell, symmetry: number, size: number): Cell {
  const row = symmetry & 1 ? size - 1 - rowOf(cell, size) : rowOf(cell, size);
  const column = symmetry & 2 ? size - 1 - columnOf(cell, size) : columnOf(cell, size);
  return symmetry & 4 ? column * size + row : row * size + column;
}

function imagesOf(fleet: Fleet, size: number): Fleet[] {
  return SYMMETRIES.map((symmetry) =>
    fleet
      .map(({ cells }) => cells.map((cell) => imageOf(cell, symmetry, size)))
      .flatMap((cells) => positionAt(cells, size) ?? []),
  );
}

function isAmong(fleet: Fleet, fleets: readonly Fleet[]): boolean {
  return fleets.some((other) => other.length === fleet.length && other.every((ship) => fleet.includes(ship)));
}

/** Whether a fleet is one of some earlier ones, perhaps mirrored or turned. */
export function hasComeBack(fleet: Fleet, earlier: readonly Fleet[], size: number): boolean {
  return imagesOf(fleet, size).some((image) => isAmong(image, earlier));
}

/** Those of a player's fleets on maps of one size that may come back in a game, each in all its images. */
export function repeatsOf(fleets: readonly Fleet[], { size, lengths }: Setup): Repeat[] {
  let [chance, turning] = [FIRST_CHANCE, FIRST_TURNING];
  fleets.forEach((fleet, game) => {
    const earlier = fleets.slice(0, game);
    const isRepeat = hasComeBack(fleet, earlier, size);
    if (game > 0) chance = (chance + (isRepeat ? AFTER_REPEAT : AFTER_NEW_FLEET)) / 2;
    if (isRepeat) turning = (turning + (isAmong(fleet, earlier) ? 0.1 : 0.9)) / 2;
  });
  const wanted = String(lengths.toSorted());
  const fitting = fleets.filter((fleet) => String(fleet.map(({ length }) => length).sort()) === wanted);
  let share = chance / fitting.reduce((sum) => sum * REPEAT_DECAY + 1, 0) / REPEAT_DECAY;
  return fitting.toReversed().flatMap((fleet) => {
    share *= REPEAT_DECAY;
    return imagesOf(fleet, size).map((layout, symmetry) => ({
      layout,
      chance: share * (symmetry ? turning / (SYMMETRIES.length - 1) : 1 - turning),
    }));
  });
}

/** For each cell, from 0 to below 1, how surely and how early the player shoots there. */
export function dangerOf(memory: Memory, size: number): Float64Array {
  let sums = new Float64Array(size * size);
  let games = 0;
  for (const { search } of memory.slice(-MEMORY_LENGTH).filter((lesson) => lesson.size === size)) {
    if (search.length === 0) continue;
    sums = sums.map((sum) => sum * SEARCH_DECAY);
    search.forEach((cell, index) => {
      sums[cell] = (sums[cell] ?? 0) + Math.max(0, 1 - index / (2 * SEARCH_SHARE * sums.length));
    });
    games = games * SEARCH_DECAY + 1;
  }
  return sums.map((sum) => sum / (games + DOUBT));
}

/** Spreads the fleet over the map as evenly as people do, but away from where this player looks first. */
export function hideFrom(memory: Memory, map: OwnMap, random: Random): Ship[] {
  const { size } = map.settings;
  const safety = dangerOf(memory, size).map((danger) => (1 - danger) * (1 - danger) * (1 - danger));
  const { people } = commonWeights(size);
  const weights = weightsBy(
    size,
    (position) => (people[position.id] ?? 0) * productOver(position, (cell) => safety[cell] ?? 1),
  );
  return drawByHabit(map, { weights, spacing: SPACINGS.free }, random);
}
