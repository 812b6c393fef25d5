import type { Random } from "@gridplay/core";
import type { Odds } from "../../advice.ts";
import type { Evidence } from "../evidence.ts";
import { countLayouts, isCountable } from "./counting.ts";
import type { LayoutCounts } from "./layout-counts.ts";
import { Sampler } from "./sampling.ts";

/** The chance that a shot at each cell hits, if every layout that fits the evidence is equally likely. */
export interface Chances {
  readonly byCell: readonly number[];
  readonly method: Odds["method"];
  /** The size of the sample; infinite for an exact count. */
  readonly layouts: number;
}

/** A count of so many steps takes about as long as a whole sample, and one of the fewest as its first stage. */
const STEPS = 45_000;
const FEWEST_STEPS = 3_000;
const DRAWS = 400_000;
/** How many times longer a crowded map may take. */
const CROWDED_EFFORT = 10;
/** How many times longer a step takes where ships may not touch. */
const SPACING_COST = 4;

/** This many layouts give a standard error of a quarter of a point at worst, and the fewest of half a point. */
const SAMPLE = 40_000;
const LEAST_SAMPLE = 10_000;
/** The sizes at which a sample is looked at on its way, in case it is large enough already. */
const STAGES = [5_000, 10_000, 20_000];

/**
 * Exact where the layouts can be counted in time, and otherwise from a sample. That stops early if `isEnough` finds
 * that a larger one would tell no more.
 */
export function chancesOf(
  evidence: Evidence,
  random: Random,
  isEnough?: (chances: Chances) => boolean,
): Chances {
  const from = ({ layouts, covering }: LayoutCounts, method: Odds["method"]): Chances => ({
    byCell: evidence.marks.map((mark, cell) =>
      mark === "unshot" ? Math.min(1, (covering[cell] ?? 0) / (layouts || 1)) : 0,
    ),
    method,
    layouts: method === "exact" ? Infinity : layouts,
  });
  const stepCost = evidence.touch ? 1 : SPACING_COST;
  const count = (): Chances | undefined => {
    const tally = countLayouts(evidence, (STEPS * CROWDED_EFFORT) / stepCost);
    return tally && from(tally, "exact");
  };

  const quick = isCountable(evidence, (isEnough ? FEWEST_STEPS : STEPS) / stepCost) ? count() : undefined;
  if (quick !== undefined) return quick;
  const sampler = new Sampler(evidence, random);
  for (const stage of isEnough ? STAGES : []) {
    const early = from(sampler.grow(stage, DRAWS), "sampled");
    if (early.layouts >= stage && isEnough?.(early)) return early;
  }
  const sample = sampler.grow(SAMPLE, DRAWS);
  if (sample.layouts >= LEAST_SAMPLE) return from(sample, "sampled");
  // Nearly every draw collides, so the ships are packed tight, and far fewer layouts exist than it seemed.
  return count() ?? from(sampler.grow(LEAST_SAMPLE, DRAWS * CROWDED_EFFORT), "sampled");
}
