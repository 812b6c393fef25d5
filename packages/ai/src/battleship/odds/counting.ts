import { cellsMarked, type Evidence } from "../evidence.ts";
import { type Explanation, explanationsOf } from "../explanations.ts";
import {
  ALL_LENGTHS,
  type ByLength,
  type Position,
  positionsOn,
  positionsWithin,
  sumByCell,
} from "../positions.ts";
import { Room } from "../room.ts";

/** Some layouts of the ships afloat, and for each cell how many of them cover it. */
export interface LayoutCounts {
  readonly layouts: number;
  readonly covering: Float64Array;
}

/** The lengths of the ships in some counts, longest first. */
function lengthsIn(counts: ByLength): number[] {
  return ALL_LENGTHS.toReversed().flatMap((length) => Array<number>(counts[length] ?? 0).fill(length));
}

/** Whether a count is sure to take no more than about so many steps. */
export function isCountable(evidence: Evidence, steps: number): boolean {
  const open = positionsWithin(cellsMarked(evidence, "unshot"), evidence.size);
  let left = steps;
  const isAffordable = ({ unseen }: Explanation): boolean => {
    const lengths = lengthsIn(unseen);
    const tried = lengths.length > 1 ? lengths.slice(0, -2) : lengths;
    const choices = tried.map(
      (length, ship) => (open[length]?.length ?? 0) / (ship - tried.indexOf(length) + 1),
    );
    left -= choices.reduce((product, count) => product * count, 1);
    return left >= 0;
  };
  return explanationsOf(evidence, steps / 2)?.every(isAffordable) ?? false;
}

/**
 * Counts every layout that fits the evidence, or gives undefined if that takes more than so many steps. For each
 * explanation of the wounds, it tries every position of all the other ships but the last two, which are counted together.
 */
export function countLayouts(evidence: Evidence, steps: number): LayoutCounts | undefined {
  const explanations = explanationsOf(evidence, steps);
  if (explanations === undefined) return undefined;
  const room = new Room(evidence);
  /** By a position's id: the layouts with a ship there. */
  const uses = new Float64Array(positionsOn(evidence.size).all.length);
  let left = steps;

  function note({ id }: Position, layouts: number): number {
    uses[id] = (uses[id] ?? 0) + layouts;
    return layouts;
  }

  /** Counts the layouts of the last two ships, and notes them on the positions of the first. */
  function pairUp(length: number, partner: number, ways: number): number {
    const partners = room.count(partner);
    let layouts = 0;
    for (const position of room.unshot[length] ?? [])
      if (room.has(position))
        layouts += note(position, ways * (partners - room.countLostTo(position, partner)));
    return layouts;
  }

  /** Ships of one length are placed in one order only, `twins` of them so far, and stand for every order. */
  function place(lengths: readonly number[], ways: number, twins = 0, from = 0): number {
    const [length, next] = lengths;
    if (--left < 0 || length === undefined) return ways;
    if (next !== undefined && lengths.length === 2) {
      pairUp(next, length, ways);
      return pairUp(length, next, ways);
    }
    const others = lengths.slice(1);
    let layouts = 0;
    for (const position of room.unshot[length] ?? []) {
      if (position.id < from || !room.has(position)) continue;
      room.lay(position, length);
      const orders = ways * (twins + 1);
      const found = next === length ? place(others, orders, twins + 1, position.id) : place(others, orders);
      layouts += note(position, found);
      room.lift();
    }
    return layouts;
  }

  let layouts = 0;
  for (const { wounded, unseen, ways } of explanations) {
    room.reset(wounded);
    const found = place(lengthsIn(unseen), ways);
    if (left < 0) return undefined;
    for (const position of wounded) note(position, found);
    layouts += found;
  }
  return { layouts, covering: sumByCell(uses, evidence.size) };
}
