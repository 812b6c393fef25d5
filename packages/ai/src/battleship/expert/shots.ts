import type { Cell, Random } from "@gridplay/core";
import type { Evidence } from "../evidence.ts";
import { bestCells, hardShots } from "../hard.ts";
import { countLayouts, isCountable } from "../odds/counting.ts";
import { type Estimate, estimateOf } from "./estimate.ts";
import { type Candidates, candidatesOf, type Task } from "./features.ts";
import { spacedChances, sweepingShots } from "./spaced.ts";
import { WEIGHTS } from "./weights.ts";

/**
 * A small neural network, as rows of weights with one for each input. The first row's sum counts as it is.
 * The others count only when above zero, and by turns against and for.
 */
export type Network = readonly Float64Array[];

const NONE = new Float64Array(0);

/** The sum of the inputs by a row's weights. */
export function weigh(row: Float64Array, inputs: readonly number[]): number {
  let sum = 0;
  for (let input = 0; input < inputs.length; input++) sum += (row[input] ?? 0) * (inputs[input] ?? 0);
  return sum;
}

/** The network's answer. It only adds and multiplies, so every JavaScript engine gives the same one. */
export function evaluate(network: Network, inputs: readonly number[]): number {
  let answer = weigh(network[0] ?? NONE, inputs);
  // Two rows at a time share each input, which is much faster.
  for (let unit = 1; unit < network.length; unit += 2) {
    const con = network[unit] ?? NONE;
    const pro = network[unit + 1] ?? NONE;
    let against = 0;
    let favour = 0;
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index] ?? 0;
      against += (con[index] ?? 0) * input;
      favour += (pro[index] ?? 0) * input;
    }
    answer += Math.max(0, favour) - Math.max(0, against);
  }
  return answer;
}

/** A network for each task. */
export type Networks = Record<Task, Network>;

/** The networks that the expert plays with. */
export const NETWORKS: Networks = {
  chase: WEIGHTS.chase.map((row) => Float64Array.from(row)),
  findShort: WEIGHTS.findShort.map((row) => Float64Array.from(row)),
  findLong: WEIGHTS.findLong.map((row) => Float64Array.from(row)),
};

/** Shots that score within this of the best are as good, and choosing among them leaves no pattern to learn. */
const AS_GOOD = 0.3;

/** The estimate can overlook a sure hit, where ships crowd each other out, but seldom rates it lower than this. */
const MAYBE_SURE = 0.45;
const COUNTING_STEPS = 500;

/** The cells that hold a ship in every layout, if a short count can tell. */
function sureHits(evidence: Evidence, { unshot, chance }: Estimate): Cell[] {
  const likely = unshot.filter((cell) => (chance[cell] ?? 0) > MAYBE_SURE);
  if (likely.length === 0 || !isCountable(evidence, COUNTING_STEPS)) return [];
  const tally = countLayouts(evidence, Infinity);
  return likely.filter((cell) => tally !== undefined && tally.covering[cell] === tally.layouts);
}

/** The candidates that their task's network scores highest. */
export function bestCandidates({ task, cells, features }: Candidates, networks = NETWORKS): readonly Cell[] {
  if (features.length === 0) return cells;
  const scores = features.map((inputs) => evaluate(networks[task], inputs));
  const least = Math.max(...scores) - AS_GOOD;
  return cells.filter((_, index) => (scores[index] ?? 0) >= least);
}

/** The networks have only practised on ships that may touch, so here they get other chances, and only hunt. */
function spacedShots(evidence: Evidence, estimate: Estimate, networks: Networks): readonly Cell[] {
  if (evidence.marks.includes("wound")) return bestCells(evidence, estimate.wounded);
  const chances = spacedChances(evidence, estimate);
  if (evidence.afloat.includes(1)) return sweepingShots(evidence, chances);
  return bestCandidates(candidatesOf({ ...estimate, chance: chances.chance }), networks);
}

/** The shots that the expert likes best. */
export function expertShots(evidence: Evidence, networks = NETWORKS): readonly Cell[] {
  const estimate = estimateOf(evidence);
  if (estimate === undefined) return hardShots(evidence);
  if (!evidence.touch) return spacedShots(evidence, estimate, networks);
  const candidates = candidatesOf(estimate);
  const sure = candidates.features.length === 0 ? [] : sureHits(evidence, estimate);
  return sure.length > 0 ? sure : bestCandidates(candidates, networks);
}

/** `expert`: weighs the chance of a hit now against the shots that the rest of the hunt will take. */
export function expertShot(evidence: Evidence, random: Random): Cell {
  return random.pick(expertShots(evidence));
}
