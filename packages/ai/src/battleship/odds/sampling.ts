import type { Random } from "@gridplay/core";
import type { Evidence } from "../evidence.ts";
import { type ByLength, countByLength, type Position } from "../positions.ts";
import { type Fork, takeBranch, treeOfDraws } from "./draw-tree.ts";
import { addLayouts, type LayoutCounts } from "./layout-counts.ts";
import { type Placer, SpacedPlacer, TouchingPlacer } from "./placers.ts";

/** Weighted layouts, scaled so that `layouts` is the size of an even sample that would be as precise. */
export interface Sample extends LayoutCounts {
  /** For each cell, in how many of them a wounded ship covers it. */
  readonly wounded: Float64Array;
  /** How many ships that have not been hit they have in all. */
  readonly unseen: ByLength;
}

/** Draws layouts that fit the evidence, until they are worth `wanted` even ones or it has made so many `draws`. */
export function sampleLayouts(evidence: Evidence, wanted: number, draws: number, random: Random): Sample {
  const start = treeOfDraws(evidence);
  const placer: Placer = new (evidence.touch ? TouchingPlacer : SpacedPlacer)(evidence, random);
  const fleet: Position[] = [];
  let woundedShips = 0;

  /** The weight of one more draw, which is 0 if its ships collide. */
  function drawLayout(fork: Fork, ship: number): number {
    const branch = takeBranch(fork, random);
    if (branch === undefined) {
      woundedShips = ship;
      return placer.layUnseen(fork.unseen, fleet, ship);
    }
    fleet[ship] = branch.position;
    return placer.lay(branch.position) ? drawLayout(branch.next, ship + 1) : 0;
  }

  const covering = new Float64Array(evidence.marks.length);
  const wounded = new Float64Array(evidence.marks.length);
  const unseen = countByLength([]);
  let [total, squares, worth] = [0, 0, 0];
  for (let draw = 0; worth < wanted && draw < draws; draw++) {
    placer.clear();
    const weight = drawLayout(start, 0);
    if (weight === 0) continue;
    fleet.forEach((position, ship) => {
      addLayouts(covering, position, weight);
      if (ship < woundedShips) addLayouts(wounded, position, weight);
      else unseen[position.length] = (unseen[position.length] ?? 0) + weight;
    });
    total += weight;
    squares += weight * weight;
    // Kish's effective sample size.
    worth = (total * total) / squares;
  }
  const scaled = (sum: number): number => sum * (worth / (total || 1));
  return {
    layouts: worth,
    covering: covering.map(scaled),
    wounded: wounded.map(scaled),
    unseen: unseen.map(scaled),
  };
}
