import { allCells, type Cell } from "@gridplay/core";
import { type Berth, LENGTHS, lengthsIn } from "../berths.ts";
import { cellsMarked, type Evidence, untouchedBerths } from "../evidence.ts";
import { type Explanation, explanationsOf } from "../explanations.ts";
import { Waters } from "../waters.ts";
import { credit, type Tally } from "./tally.ts";

/** A ship to place. Its berths are those numbered from `start` up to `end`. */
interface Hull {
  readonly length: number;
  readonly start: number;
  readonly end: number;
}

/** The steps that a count may still take. */
interface Budget {
  steps: number;
}

/**
 * Counts the layouts of some ships that have not been hit. It tries every berth for all but the last two.
 * Those need no trying, because it keeps count of how many berths of the one clash with each of the other.
 */
class Census {
  readonly #budget: Budget;
  readonly #berths: Berth[] = [];
  readonly #hulls: Hull[] = [];
  readonly #byCell: number[][];
  /** For each berth of the last two ships, the berths of the other that overlap it. */
  readonly #rivals: number[][];
  /** For each berth: how many of its cells are taken, its free rivals, and the layouts that use it. */
  readonly #taken: Int32Array;
  readonly #clashes: Int32Array;
  readonly #uses: Float64Array;

  constructor(evidence: Evidence, lengths: readonly number[], budget: Budget) {
    this.#budget = budget;
    for (const length of lengths) {
      const twin = this.#hulls.find((hull) => hull.length === length);
      const start = this.#berths.length;
      this.#hulls.push(
        twin ?? { length, start, end: this.#berths.push(...untouchedBerths(evidence, length)) },
      );
    }
    this.#byCell = allCells(evidence.size).map(() => []);
    for (const [index, berth] of this.#berths.entries())
      for (const cell of berth) this.#byCell[cell]?.push(index);

    const [first, second] = lengths.slice(-2);
    this.#rivals = this.#berths.map((berth) => {
      if (berth.length !== first && berth.length !== second) return [];
      const rival = berth.length === first ? second : first;
      const crossing = new Set(berth.flatMap((cell) => this.#byCell[cell] ?? []));
      return [...crossing].filter((index) => this.#berths[index]?.length === rival);
    });
    this.#taken = new Int32Array(this.#berths.length);
    this.#clashes = Int32Array.from(this.#rivals, (rivals) => rivals.length);
    this.#uses = new Float64Array(this.#berths.length);
  }

  /** Counts the layouts that keep off some cells, each one `ways` times. */
  countAround(cells: readonly Cell[], ways: number): number {
    this.#take(cells, 1);
    const layouts = this.#place(0, 0, 0, ways);
    this.#take(cells, -1);
    return layouts;
  }

  /** Adds all that has been counted to a tally of cells. */
  creditTo(covering: Float64Array): void {
    for (const [index, berth] of this.#berths.entries()) credit(covering, berth, this.#uses[index] ?? 0);
  }

  /** Takes cells, or with a `change` of -1 gives them back. */
  #take(cells: readonly Cell[], change: 1 | -1): void {
    const taken = this.#taken;
    const clashes = this.#clashes;
    for (const cell of cells) {
      for (const index of this.#byCell[cell] ?? []) {
        const before = taken[index] ?? 0;
        taken[index] = before + change;
        if (before !== 0 && before + change !== 0) continue;
        for (const rival of this.#rivals[index] ?? []) clashes[rival] = (clashes[rival] ?? 0) - change;
      }
    }
  }

  /** Ships of one length are placed in one order only, `twins` of them so far, and stand for every order. */
  #place(ship: number, from: number, twins: number, ways: number): number {
    const hull = this.#hulls[ship];
    if (--this.#budget.steps < 0 || hull === undefined) return ways;
    const next = this.#hulls[ship + 1];
    if (next !== undefined && ship + 2 === this.#hulls.length) {
      this.#pairUp(next, hull, ways);
      return this.#pairUp(hull, next, ways);
    }
    let layouts = 0;
    for (let index = Math.max(from, hull.start); index < hull.end; index++) {
      if (this.#taken[index] !== 0) continue;
      const berth = this.#berths[index] ?? [];
      this.#take(berth, 1);
      const found = this.#place(ship + 1, index + 1, next === hull ? twins + 1 : 0, ways * (twins + 1));
      this.#take(berth, -1);
      this.#uses[index] = (this.#uses[index] ?? 0) + found;
      layouts += found;
    }
    return layouts;
  }

  /** Counts the layouts of the last two ships, and notes them on the berths of the first. */
  #pairUp(hull: Hull, partner: Hull, ways: number): number {
    const taken = this.#taken;
    const uses = this.#uses;
    let room = 0;
    for (let index = partner.start; index < partner.end; index++) if (taken[index] === 0) room++;
    let layouts = 0;
    for (let index = hull.start; index < hull.end; index++) {
      if (taken[index] !== 0) continue;
      const found = ways * (room - (this.#clashes[index] ?? 0));
      uses[index] = (uses[index] ?? 0) + found;
      layouts += found;
    }
    return layouts;
  }
}

/** About how many steps a count takes, and seldom fewer than it does. */
function stepsFor({ unseen }: Explanation, rooms: ReadonlyMap<number, number>): number {
  const lengths = lengthsIn(unseen);
  const tried = lengths.length > 1 ? lengths.slice(0, -2) : lengths;
  const share = (length: number, ship: number): number =>
    (rooms.get(length) ?? 0) / (ship - tried.indexOf(length) + 1);
  return tried.reduce((steps, length, ship) => steps * share(length, ship), 1);
}

/** Whether a count is sure to take no more than about so many steps. */
export function isCountable(evidence: Evidence, steps: number): boolean {
  const waters = new Waters(evidence.size, cellsMarked(evidence, "unshot"));
  const rooms = new Map(LENGTHS.map((length) => [length, waters.room(length)]));
  let left = steps;
  const explanations = explanationsOf(evidence, steps / 2);
  return (
    explanations?.every((explanation) => {
      left -= stepsFor(explanation, rooms);
      return left >= 0;
    }) ?? false
  );
}

/** Counts every layout that fits the evidence, or gives undefined if that takes more than so many steps. */
export function countLayouts(evidence: Evidence, steps: number): Tally | undefined {
  const explanations = explanationsOf(evidence, steps);
  if (explanations === undefined) return undefined;
  const budget = { steps };
  const censuses = new Map<string, Census>();
  const covering = new Float64Array(evidence.marks.length);
  let layouts = 0;
  for (const { remains, unseen, ways } of explanations) {
    const kind = unseen.join();
    const census = censuses.get(kind) ?? new Census(evidence, lengthsIn(unseen), budget);
    censuses.set(kind, census);
    const found = census.countAround(remains, ways);
    if (budget.steps < 0) return undefined;
    credit(covering, remains, found);
    layouts += found;
  }
  for (const census of censuses.values()) census.creditTo(covering);
  return { layouts, covering };
}
