import { allCells, type Cell } from "@gridplay/core";
import { cellsMarked, type Evidence, spacingOf, untouchedPositions } from "../evidence.ts";
import { type Explanation, explanationsOf } from "../explanations.ts";
import { OpenCells } from "../open-cells.ts";
import { addOver, lengthsIn, type Position } from "../positions.ts";

/** Some layouts of the ships afloat, and for each cell how many of them cover it. */
export interface LayoutCounts {
  readonly layouts: number;
  readonly covering: Float64Array;
}

/** A ship to place. Its positions are those numbered from `start` up to `end`. */
interface Ship {
  readonly length: number;
  readonly start: number;
  readonly end: number;
}

/** The steps that a count may still take. */
interface Budget {
  steps: number;
}

/**
 * Counts the layouts of some ships that have not been hit. It tries every position for all but the last two.
 * Those need no trying, because it keeps count of how many positions of the one clash with each of the other.
 */
class LayoutCounter {
  readonly #budget: Budget;
  readonly #positions: Position[] = [];
  /** For each position, the cells that a ship there keeps others off. */
  readonly #claims: (readonly Cell[])[];
  readonly #ships: Ship[] = [];
  readonly #byCell: number[][];
  /** For each position of the last two ships, the positions of the other that it rules out. */
  readonly #rivals: number[][];
  /** For each position: how many of its cells are taken, its free rivals, and the layouts that use it. */
  readonly #taken: Int32Array;
  readonly #clashes: Int32Array;
  readonly #uses: Float64Array;

  constructor(evidence: Evidence, lengths: readonly number[], budget: Budget) {
    this.#budget = budget;
    for (const length of lengths) {
      const twin = this.#ships.find((ship) => ship.length === length);
      const start = this.#positions.length;
      this.#ships.push(
        twin ?? { length, start, end: this.#positions.push(...untouchedPositions(evidence, length)) },
      );
    }
    this.#byCell = allCells(evidence.size).map(() => []);
    for (const [index, position] of this.#positions.entries())
      for (const cell of position) this.#byCell[cell]?.push(index);

    this.#claims = this.#positions.map((position) => [...position, ...spacingOf(position, evidence)]);
    const [first, second] = lengths.slice(-2);
    this.#rivals = this.#positions.map((position, own) => {
      if (position.length !== first && position.length !== second) return [];
      const rival = position.length === first ? second : first;
      const crossing = new Set(this.#claims[own]?.flatMap((cell) => this.#byCell[cell] ?? []));
      return [...crossing].filter((index) => this.#positions[index]?.length === rival);
    });
    this.#taken = new Int32Array(this.#positions.length);
    this.#clashes = Int32Array.from(this.#rivals, (rivals) => rivals.length);
    this.#uses = new Float64Array(this.#positions.length);
  }

  /** Counts the layouts that keep off some cells, each one `ways` times. */
  countAround(cells: readonly Cell[], ways: number): number {
    this.#take(cells, 1);
    const layouts = this.#place(0, 0, 0, ways);
    this.#take(cells, -1);
    return layouts;
  }

  /** Adds all that has been counted to the counts by cell. */
  addTo(covering: Float64Array): void {
    for (const [index, position] of this.#positions.entries())
      addOver(covering, position, this.#uses[index] ?? 0);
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
  #place(depth: number, from: number, twins: number, ways: number): number {
    const ship = this.#ships[depth];
    if (--this.#budget.steps < 0 || ship === undefined) return ways;
    const next = this.#ships[depth + 1];
    if (next !== undefined && depth + 2 === this.#ships.length) {
      this.#pairUp(next, ship, ways);
      return this.#pairUp(ship, next, ways);
    }
    let layouts = 0;
    for (let index = Math.max(from, ship.start); index < ship.end; index++) {
      if (this.#taken[index] !== 0) continue;
      const claim = this.#claims[index] ?? [];
      this.#take(claim, 1);
      const found = this.#place(depth + 1, index + 1, next === ship ? twins + 1 : 0, ways * (twins + 1));
      this.#take(claim, -1);
      this.#uses[index] = (this.#uses[index] ?? 0) + found;
      layouts += found;
    }
    return layouts;
  }

  /** Counts the layouts of the last two ships, and notes them on the positions of the first. */
  #pairUp(ship: Ship, partner: Ship, ways: number): number {
    const taken = this.#taken;
    const uses = this.#uses;
    let room = 0;
    for (let index = partner.start; index < partner.end; index++) if (taken[index] === 0) room++;
    let layouts = 0;
    for (let index = ship.start; index < ship.end; index++) {
      if (taken[index] !== 0) continue;
      const found = ways * (room - (this.#clashes[index] ?? 0));
      uses[index] = (uses[index] ?? 0) + found;
      layouts += found;
    }
    return layouts;
  }
}

/** About how many steps a count takes, and seldom fewer than it does. */
function stepsFor({ unseen }: Explanation, roomFor: (length: number) => number): number {
  const lengths = lengthsIn(unseen);
  const tried = lengths.length > 1 ? lengths.slice(0, -2) : lengths;
  const share = (length: number, ship: number): number =>
    roomFor(length) / (ship - tried.indexOf(length) + 1);
  return tried.reduce((steps, length, ship) => steps * share(length, ship), 1);
}

/** Whether a count is sure to take no more than about so many steps. */
export function isCountable(evidence: Evidence, steps: number): boolean {
  const unshot = cellsMarked(evidence, "unshot");
  const open = new OpenCells(evidence.size, unshot);
  const roomFor = (length: number): number => (length === 1 ? unshot.length : open.count(length));
  let left = steps;
  const isAffordable = (explanation: Explanation): boolean => {
    left -= stepsFor(explanation, roomFor);
    return left >= 0;
  };
  return explanationsOf(evidence, steps / 2)?.every(isAffordable) ?? false;
}

/** Counts every layout that fits the evidence, or gives undefined if that takes more than so many steps. */
export function countLayouts(evidence: Evidence, steps: number): LayoutCounts | undefined {
  const explanations = explanationsOf(evidence, steps);
  if (explanations === undefined) return undefined;
  const budget = { steps };
  const counters = new Map<string, LayoutCounter>();
  const covering = new Float64Array(evidence.marks.length);
  let layouts = 0;
  for (const { remains, claimed, unseen, ways } of explanations) {
    const kind = unseen.join();
    const counter = counters.get(kind) ?? new LayoutCounter(evidence, lengthsIn(unseen), budget);
    counters.set(kind, counter);
    const found = counter.countAround(claimed, ways);
    if (budget.steps < 0) return undefined;
    addOver(covering, remains, found);
    layouts += found;
  }
  for (const counter of counters.values()) counter.addTo(covering);
  return { layouts, covering };
}
