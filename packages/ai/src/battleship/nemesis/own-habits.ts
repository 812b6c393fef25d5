import { MEMORY_LENGTH, type Memory, type OwnMap, type Random, type Ship } from "@gridplay/core";
import { cellChances } from "./forecast.ts";
import { drawByHabit, productOver, SPACINGS, type Weights, weightsBy } from "./habit.ts";
import { SEARCH_SHARE } from "./memory.ts";
import { commonWeights } from "./people.ts";
import { imageOf, type Place, type Places, placeAt, placesOn, SYMMETRIES } from "./places.ts";

/* What one player's games show of them: where they lay ships, which fleets come back, and where they shoot first. */

/** The ways to choose places that are a player's own: by the parts of the map, and by the very places. */
export type OwnWeights = Readonly<Record<"areas" | "spots", Weights>>;

/** A whole layout that may come back, and the chance that it does. */
export interface Repeat {
  readonly layout: readonly Place[];
  readonly chance: number;
}

/** What a fleet still counts for after each later one. */
const FAVOURITE_DECAY = 0.88;
/** People at large count as this many of the player's own fleets. */
const PEOPLES_FLEETS = 2;
/** With `spots`, the share of ships that go back to a place where one has been. */
const RETURNING = 0.55;

/** The chance that a player's second fleet is the first one again. */
const FIRST_CHANCE = 0.12;
/** Each game moves that chance half of the way to one of these. */
const AFTER_REPEAT = 0.97;
const AFTER_NEW_FLEET = 0.01;
/** What a fleet still counts for after each later one. */
const REPEAT_DECAY = 0.85;

/** What a search still counts for after each later one. */
const SEARCH_DECAY = 0.8;
/** One search is not yet a habit: it is weighed against this many that went elsewhere. */
const DOUBT = 0.4;

/** Counts where one player's ships have lain on maps of one size. */
export class Favourites {
  readonly #places: Places;
  /** By id, the ships that have lain in each place. */
  readonly #counts: Float64Array;
  #fleets = 0;

  constructor(places: Places) {
    this.#places = places;
    this.#counts = new Float64Array(places.all.length);
  }

  add(fleet: readonly Place[]): void {
    this.#counts.set(this.#counts.map((count) => count * FAVOURITE_DECAY));
    for (const { id } of fleet) this.#counts[id] = (this.#counts[id] ?? 0) + 1;
    this.#fleets = this.#fleets * FAVOURITE_DECAY + 1;
  }

  weights(): OwnWeights {
    const places = this.#places;
    const { people } = commonWeights(places.size);
    if (this.#fleets === 0) return { areas: people, spots: people };
    const counts = this.#counts;
    const ships = places.byLength.map((all) => all.reduce((sum, { id }) => sum + (counts[id] ?? 0), 0));
    const seen = cellChances(places, counts);
    const peoples = people.map((weight, id) => weight * (ships[places.all[id]?.length ?? 0] ?? 0));
    const expected = cellChances(places, peoples);
    const prior = PEOPLES_FLEETS / this.#fleets;
    const dislike = seen.map((count, cell) => (1 + prior) / (count / (expected[cell] ?? 1) + prior));
    const lying = { horizontal: 2 * PEOPLES_FLEETS, vertical: 2 * PEOPLES_FLEETS };
    for (const { id, length, orientation } of places.all)
      if (length > 1) lying[orientation] += counts[id] ?? 0;

    // Dislikes are added up, so that one cell which the player avoids is enough to spoil a place.
    const areas = weightsBy(places, ({ id, cells, orientation }) => {
      const total = cells.reduce((sum, cell) => sum + (dislike[cell] ?? 1), 0);
      return ((people[id] ?? 0) * lying[orientation]) / total;
    });
    const spots = weightsBy(
      places,
      ({ id, length }) =>
        (1 - RETURNING) * (areas[id] ?? 0) + (RETURNING * (counts[id] ?? 0)) / (ships[length] || 1),
    );
    return { areas, spots };
  }
}

function imageOfPlace({ cells }: Place, symmetry: number, places: Places): Place | undefined {
  const image = cells.map((cell) => imageOf(cell, symmetry, places.size));
  return placeAt(places, image);
}

function keyOf(layout: readonly Place[]): string {
  return String(layout.map(({ id }) => id).sort((a, b) => a - b));
}

function lengthsKey(lengths: readonly number[]): string {
  return String(lengths.toSorted());
}

/** Notices when one player's fleets come back on maps of one size, also mirrored or turned. */
export class Repeats {
  readonly #places: Places;
  /** For each fleet, the oldest first, its image under each symmetry. */
  readonly #images: Place[][][] = [];
  readonly #asPlayed = new Set<string>();
  readonly #inAnyImage = new Set<string>();
  #chance = FIRST_CHANCE;
  /** The chance that a fleet which comes back is mirrored or turned. */
  #turning = 0.3;

  constructor(places: Places) {
    this.#places = places;
  }

  /** Adds the next fleet, and says whether it has come back. */
  add(fleet: readonly Place[]): boolean {
    const places = this.#places;
    const key = keyOf(fleet);
    const isRepeat = this.#inAnyImage.has(key);
    if (this.#images.length > 0)
      this.#chance = (this.#chance + (isRepeat ? AFTER_REPEAT : AFTER_NEW_FLEET)) / 2;
    if (isRepeat) this.#turning = (this.#turning + (this.#asPlayed.has(key) ? 0.1 : 0.9)) / 2;
    const images = SYMMETRIES.map((symmetry) =>
      fleet.flatMap((place) => imageOfPlace(place, symmetry, places) ?? []),
    );
    this.#images.push(images);
    this.#asPlayed.add(key);
    for (const image of images) this.#inAnyImage.add(keyOf(image));
    return isRepeat;
  }

  /** The layouts that may come back as a fleet of these lengths. */
  expected(lengths: readonly number[]): Repeat[] {
    const wanted = lengthsKey(lengths);
    const fleets = this.#images.filter(
      ([fleet = []]) => lengthsKey(fleet.map(({ length }) => length)) === wanted,
    );
    const total = fleets.reduce((sum) => sum * REPEAT_DECAY + 1, 0);
    let share = this.#chance / total / REPEAT_DECAY;
    return fleets.toReversed().flatMap((images) => {
      share *= REPEAT_DECAY;
      const turned = this.#turning / (images.length - 1);
      return images.map((layout, symmetry) => ({
        layout,
        chance: share * (symmetry ? turned : 1 - this.#turning),
      }));
    });
  }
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
    placesOn(size),
    (place) => (people[place.id] ?? 0) * productOver(place, (cell) => safety[cell] ?? 1),
  );
  return drawByHabit(map, { weights, spacing: SPACINGS.free }, random);
}
