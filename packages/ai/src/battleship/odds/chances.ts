import type { Random } from "@gridplay/core";
import type { Odds } from "../../advice.ts";
import type { Evidence } from "../evidence.ts";
import { countLayouts, isCountable } from "./counting.ts";
import type { LayoutCounts } from "./layout-counts.ts";
import { sampleLayouts } from "./sampling.ts";

/** The chance that a shot at each cell hits, if every layout that fits the evidence is equally likely. */
export interface Chances {
  readonly byCell: readonly number[];
  readonly method: Odds["method"];
}

const QUICK_STEPS = 45_000;
const QUICK_DRAWS = 1_000_000;
/** How many times longer a crowded map may take. */
const CROWDED_EFFORT = 10;
/** How many times longer a step or a draw takes where ships may not touch. */
const SPACING_COST = 4;

/** This many layouts give a standard error of a quarter of a point at worst, and the fewest of half a point. */
const SAMPLE = 40_000;
const LEAST_SAMPLE = 10_000;

/** Exact where the layouts can be counted in time, and otherwise from an even sample. */
export function chancesOf(evidence: Evidence, random: Random): Chances {
  const from = ({ layouts, covering }: LayoutCounts, method: Odds["method"]): Chances => ({
    byCell: evidence.marks.map((mark, cell) =>
      mark === "unshot" ? Math.min(1, (covering[cell] ?? 0) / (layouts || 1)) : 0,
    ),
    method,
  });
  const stepCost = evidence.touch ? 1 : SPACING_COST;
  const count = (): Chances | undefined => {
    const tally = countLayouts(evidence, (QUICK_STEPS * CROWDED_EFFORT) / stepCost);
    return tally && from(tally, "exact");
  };

  const quick = isCountable(evidence, QUICK_STEPS / stepCost) ? count() : undefined;
  if (quick !== undefined) return quick;
  const sample = sampleLayouts(evidence, SAMPLE, QUICK_DRAWS / stepCost, random);
  if (sample.layouts >= LEAST_SAMPLE) return from(sample, "sampled");
  // Nearly every draw collides, so the ships are packed tight, and far fewer layouts exist than it seemed.
  return (
    count() ??
    from(sampleLayouts(evidence, LEAST_SAMPLE, (QUICK_DRAWS * CROWDED_EFFORT) / stepCost, random), "sampled")
  );
}
