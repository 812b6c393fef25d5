import type { Cell, Random } from "@gridplay/core";
import type { Evidence } from "../evidence.ts";
import { hardShots } from "../placements.ts";
import { choiceOf, type Task } from "./features.ts";
import { evaluate, type Network } from "./network.ts";
import { outlookOf } from "./outlook.ts";
import { WEIGHTS } from "./weights.ts";

const NETWORKS: Record<Task, Network> = {
  chase: WEIGHTS.chase.map((row) => Float64Array.from(row)),
  comb: WEIGHTS.comb.map((row) => Float64Array.from(row)),
  sweep: WEIGHTS.sweep.map((row) => Float64Array.from(row)),
};

/** Shots that score within this of the best are as good, and choosing among them leaves no pattern to learn. */
const AS_GOOD = 0.3;

/** The shots that the expert likes best. */
export function expertShots(evidence: Evidence): readonly Cell[] {
  const outlook = outlookOf(evidence);
  if (outlook === undefined) return hardShots(evidence);
  const { task, cells, features } = choiceOf(outlook);
  if (features.length === 0) return cells;
  const scores = features.map((inputs) => evaluate(NETWORKS[task], inputs));
  const least = Math.max(...scores) - AS_GOOD;
  return cells.filter((_, index) => (scores[index] ?? 0) >= least);
}

/** `expert`: weighs the chance of a hit now against the shots that the rest of the hunt will take. */
export function expertShot(evidence: Evidence, random: Random): Cell {
  return random.pick(expertShots(evidence));
}
