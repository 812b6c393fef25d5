import { cellChances } from "./forecast.ts";
import { type Weights, weightsBy } from "./habit.ts";
import { commonWeights } from "./people.ts";
import type { Place, Places } from "./places.ts";

/** What a fleet still counts for after each later one. */
const DECAY = 0.88;
/** People at large count as this many of the player's own fleets. */
const PEOPLES_FLEETS = 2;
/** With `spots`, the share of ships that go back to a place where one has been. */
const RETURNING = 0.55;

/** The ways to choose places that are a player's own: by the parts of the map, and by the very places. */
export type OwnWeights = Readonly<Record<"areas" | "spots", Weights>>;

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
    this.#counts.set(this.#counts.map((count) => count * DECAY));
    for (const { id } of fleet) this.#counts[id] = (this.#counts[id] ?? 0) + 1;
    this.#fleets = this.#fleets * DECAY + 1;
  }

  weights(): OwnWeights {
    const places = this.#places;
    const { people } = commonWeights(places.size);
    if (this.#fleets === 0) return { areas: people, spots: people };
    const counts = this.#counts;
    const ships = places.byLength.map((all) => all.reduce((sum, { id }) => sum + (counts[id] ?? 0), 0));
    const seen = cellChances(places, counts);
    const expected = cellChances(
      places,
      people.map((weight, id) => weight * (ships[places.all[id]?.length ?? 0] ?? 0)),
    );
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
