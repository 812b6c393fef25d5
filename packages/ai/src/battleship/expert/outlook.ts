import type { Cell } from "@gridplay/core";
import { type ByLength, LENGTHS } from "../berths.ts";
import { cellsMarked, type Evidence } from "../evidence.ts";
import { type Explanation, explanationsOf } from "../explanations.ts";
import { Waters } from "../waters.ts";

/** A quick estimate of where the ships are, good to a point or two. Its lists are indexed by cell. */
export interface Outlook {
  readonly size: number;
  readonly unshot: readonly Cell[];
  readonly waters: Waters;
  /** How many ships are expected not to have been hit yet. */
  readonly unseen: ByLength;
  /** For each length, the share of its open berths that cover each cell. */
  readonly coverage: readonly (Float64Array | undefined)[];
  /** The chance of a hit on any ship. */
  readonly chance: Float64Array;
  /** The chance of a hit on a ship that is wounded already. */
  readonly wounded: Float64Array;
  /** The chance of sinking a ship. */
  readonly sinking: Float64Array;
  /** How many more cells of a wounded ship a hit is expected to lead to. */
  readonly beyond: Float64Array;
}

/** Enough for all but a map that is strewn with wounds, which the expert never leaves behind it. */
const EFFORT = 20_000;

/** Two ships that meet share one cell if they cross, and more if they lie in line. */
const MEETINGS_PER_SHARED_CELL = 0.7;

let spare = new Float64Array(0);

/** A list of zeros, one to a cell. They are cut from a long roll, because a typed array is slow to allocate. */
export function zeros(size: number): Float64Array {
  if (spare.length < size * size) spare = new Float64Array(8_192);
  const list = spare.subarray(0, size * size);
  spare = spare.subarray(size * size);
  return list;
}

function coverageOf(waters: Waters, unshot: readonly Cell[], length: number, size: number): Float64Array {
  const shares = zeros(size);
  const room = Math.max(1, waters.room(length));
  for (const cell of unshot) shares[cell] = waters.through(cell, length) / room;
  return shares;
}

/** For each two lengths, about how often two unseen ships keep clear of each other. */
function clearancesOf(coverage: Outlook["coverage"], unshot: readonly Cell[]): number[][] {
  return coverage.map((first) =>
    coverage.map((second) => {
      let shared = 0;
      if (first && second) for (const cell of unshot) shared += (first[cell] ?? 0) * (second[cell] ?? 0);
      return 1 / (1 + MEETINGS_PER_SHARED_CELL * shared);
    }),
  );
}

/** About how many layouts the unseen ships have in the waters that the wounded ones leave. */
function layoutsOf(unseen: ByLength, waters: Waters, clearances: readonly ByLength[]): number {
  let layouts = 1;
  const placed: number[] = [];
  for (const length of LENGTHS) {
    const ships = unseen[length] ?? 0;
    const room = ships > 0 ? waters.room(length) : 0;
    for (let ship = 0; ship < ships; ship++) {
      layouts *= room;
      for (const other of placed) layouts *= clearances[length]?.[other] ?? 1;
      placed.push(length);
    }
  }
  return layouts;
}

/** The outlook, or undefined if the wounds can be explained in too many ways to weigh them all. */
export function outlookOf(evidence: Evidence): Outlook | undefined {
  const explanations = explanationsOf(evidence, EFFORT);
  if (explanations === undefined) return undefined;
  const { size, marks, afloat } = evidence;
  const unshot = cellsMarked(evidence, "unshot");
  const waters = new Waters(size, unshot);
  const coverage = [0, 1, ...LENGTHS].map((length) =>
    afloat.includes(length) ? coverageOf(waters, unshot, length, size) : undefined,
  );
  const clearances = explanations.length > 1 ? clearancesOf(coverage, unshot) : [];

  const weigh = ({ wounded, unseen, ways }: Explanation) => {
    const remains = wounded.map((berth) => berth.filter((cell) => marks[cell] === "unshot"));
    for (const cells of remains) waters.toggle(cells);
    const weight = ways * layoutsOf(unseen, waters, clearances);
    for (const cells of remains) waters.toggle(cells);
    return { remains, unseen, weight };
  };
  const weighed = explanations.map(weigh);
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);

  const unseen = [0, 0, 0, 0, 0, 0];
  const [chance, wounded, sinking, beyond] = [zeros(size), zeros(size), zeros(size), zeros(size)];
  for (const explanation of weighed) {
    const share = explanation.weight / total;
    for (const length of LENGTHS)
      unseen[length] = (unseen[length] ?? 0) + share * (explanation.unseen[length] ?? 0);
    for (const cells of explanation.remains) {
      for (const cell of cells) {
        wounded[cell] = (wounded[cell] ?? 0) + share;
        beyond[cell] = (beyond[cell] ?? 0) + share * (cells.length - 1);
        if (cells.length === 1) sinking[cell] = (sinking[cell] ?? 0) + share;
      }
    }
  }
  for (const cell of unshot) {
    let ships = 0;
    for (const length of LENGTHS) ships += (unseen[length] ?? 0) * (coverage[length]?.[cell] ?? 0);
    const known = wounded[cell] ?? 0;
    chance[cell] = known + (1 - known) * Math.min(1, ships);
  }
  return { size, unshot, waters, unseen, coverage, chance, wounded, sinking, beyond };
}
