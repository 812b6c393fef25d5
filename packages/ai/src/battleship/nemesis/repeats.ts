import { imageOf, type Place, type Places, placeAt, SYMMETRIES } from "./places.ts";

/** A whole layout that may come back, and the chance that it does. */
export interface Repeat {
  readonly layout: readonly Place[];
  readonly chance: number;
}

/** The chance that a player's second fleet is the first one again. */
const FIRST_CHANCE = 0.12;
/** Each game moves that chance half of the way to one of these. */
const AFTER_REPEAT = 0.97;
const AFTER_NEW_FLEET = 0.01;
/** What a fleet still counts for after each later one. */
const DECAY = 0.85;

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
      fleet.flatMap(
        ({ cells }) =>
          placeAt(
            places,
            cells.map((cell) => imageOf(cell, symmetry, places.size)),
          ) ?? [],
      ),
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
    const total = fleets.reduce((sum) => sum * DECAY + 1, 0);
    let share = this.#chance / total / DECAY;
    return fleets.toReversed().flatMap((images) => {
      share *= DECAY;
      const turned = this.#turning / (images.length - 1);
      return images.map((layout, symmetry) => ({
        layout,
        chance: share * (symmetry ? turned : 1 - this.#turning),
      }));
    });
  }
}
