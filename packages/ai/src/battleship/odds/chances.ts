import type { Odds, Random } from "@gridplay/core";
import type { Evidence } from "../evidence.ts";
import { countLayouts, isCountable, type LayoutCounts } from "./counting.ts";
import { createSampler } from "./sampling.ts";

/** The chance that a shot at each cell hits, if every layout that fits the evidence is equally likely. */
export interface Chances {
  readonly byCell: readonly number[];
  readonly method: Odds["method"];
  /** The size of the sample; infinite for an exact count. */
  readonly layouts: number;
}

/** How much work some odds may take. */
interface Effort {
  /** A count of so many steps takes about as long as the first stage of the sample. */
  readonly steps: number;
  /** The sizes at which the sample is looked at, in case it is large enough already. The last is its full size. */
  readonly stages: readonly number[];
}

/** 40,000 layouts give a standard error of a quarter of a point at worst, and 5,000 of 0.7 points. */
const FULL: Effort = { steps: 45_000, stages: [40_000] };
const STAGED: Effort = { steps: 3_000, stages: [5_000, 10_000, 20_000] };
/** A sample that falls short of its stage must still have this many layouts. */
const LEAST_SAMPLE = 10_000;
const DRAWS = 400_000;
/** How many times longer a crowded map may take. */
const CROWDED_EFFORT = 10;
/** How many times longer a step takes where ships may not touch. */
const SPACING_COST = 4;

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
    const tally = countLayouts(evidence, (FULL.steps * CROWDED_EFFORT) / stepCost);
    return tally && from(tally, "exact");
  };

  const { steps, stages } = isEnough ? STAGED : FULL;
  const quick = isCountable(evidence, steps / stepCost) ? count() : undefined;
  if (quick !== undefined) return quick;
  const sampleOf = createSampler(evidence, random);
  for (const stage of stages) {
    const sample = from(sampleOf(stage, DRAWS), "sampled");
    if (
      stage === stages.at(-1) ? sample.layouts >= LEAST_SAMPLE : sample.layouts >= stage && isEnough?.(sample)
    )
      return sample;
  }
  // Nearly every draw collides, so the ships are packed tight, and far fewer layouts exist than it seemed.
  return count() ?? from(sampleOf(LEAST_SAMPLE, DRAWS * CROWDED_EFFORT), "sampled");
}
