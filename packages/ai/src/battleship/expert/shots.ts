import type { Cell, Random } from "@gridplay/core";
import { cellsMarked, type Evidence, withMisses } from "../evidence.ts";
import { bestCells, hardShots } from "../hard.ts";
import type { SalvoAim } from "../light-levels.ts";
import { countLayouts, isCountable } from "../odds/counting.ts";
import { emptyCells } from "../odds/draw-tree.ts";
import { createSampler } from "../odds/sampling.ts";
import { positionsOn, positionsWithin } from "../positions.ts";
import {
  type Estimate,
  estimateOf,
  leadsOf,
  type SpacedChances,
  spacedChances,
  withChance,
} from "./estimate.ts";
import { type Candidates, candidatesOf, type Task } from "./features.ts";
import { WEIGHTS } from "./weights.ts";

/**
 * A small neural network, as rows of weights with one for each input. The first row's sum counts as it is.
 * The others count only when above zero, and by turns against and for.
 */
type Network = readonly Float64Array[];

/** A network for each task. */
type Networks = Record<Task, Network>;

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

/** What a miss costs even in open water, since the last ship may be found before that cell's turn comes. */
const LEAST_WASTE = 0.5;

/** A salvo leaves several ships wounded at once, with too many explanations to list, so they are sampled. */
const LAYOUTS = 1_000;
const MOST_DRAWS = 20_000;

/** How many hits on a wounded ship the finding of another is worth. */
const FIND_WORTH = 1.5;
/** A cell of a wounded ship that is this likely goes before any hunt. */
const NEARLY_SURE = 0.9;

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
  for (let unit = 1; unit < network.length; unit += 2) {
    const [against, favour] = [
      weigh(network[unit] ?? NONE, inputs),
      weigh(network[unit + 1] ?? NONE, inputs),
    ];
    answer += Math.max(0, favour) - Math.max(0, against);
  }
  return answer;
}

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

/**
 * The hunt while a ship of one cell is afloat. No pattern finds such a ship, so most of the open water will be
 * shot sooner or later. The only shots to be saved are those beside a ship, which its sinking clears for nothing.
 * So the best cell is the likeliest to hold a ship for its chance of lying beside one.
 */
export function sweepingShots(cells: readonly Cell[], { chance, beside }: SpacedChances): Cell[] {
  const worths = chance.map((ships, cell) => ships / (LEAST_WASTE + (beside[cell] ?? 0)));
  return bestCells(cells, worths);
}

/** The networks have only practised on ships that may touch, so here they get other chances, and only hunt. */
function spacedShots(evidence: Evidence, estimate: Estimate, networks: Networks): readonly Cell[] {
  if (evidence.marks.includes("wound")) return bestCells(estimate.unshot, estimate.wounded);
  const chances = spacedChances(evidence);
  if (evidence.afloat.includes(1)) return sweepingShots(estimate.unshot, chances);
  return bestCandidates(candidatesOf({ ...estimate, chance: chances.chance }), networks);
}

/** `expert`'s best shots. It weighs the chance of a hit now against the shots that the rest of the hunt will take. */
export function expertShots(evidence: Evidence, networks = NETWORKS): readonly Cell[] {
  const estimate = estimateOf(evidence);
  if (estimate === undefined) return hardShots(evidence);
  if (!evidence.touch) return spacedShots(evidence, estimate, networks);
  const candidates = candidatesOf(estimate);
  const sure = candidates.features.length === 0 ? [] : sureHits(evidence, estimate);
  return sure.length > 0 ? sure : bestCandidates(candidates, networks);
}

/**
 * `expert`'s salvo. Each shot goes to the likeliest cell of a wounded ship, or to the hunt for the others if that
 * promises more. The hunt goes on as if the shots so far had missed, which spreads them. No shot goes to a cell
 * that cannot hit while another can.
 */
export function planExpertSalvo(shown: Evidence, random: Random): SalvoAim {
  const evidence = withMisses(shown, emptyCells(shown));
  const { size, marks } = evidence;
  const { layouts, chances } = createSampler(evidence, random)(LAYOUTS, MOST_DRAWS);
  const ships = positionsOn(size).all.map((position) => [position, chances[position.id] ?? 0] as const);
  const { unseen, wounded } = leadsOf(ships, size, (cell) => marks[cell] === "unshot");
  const leadAt = (cell: Cell): number => wounded[cell] ?? 0;
  const unwounded = { ...leadsOf([], size, () => true), size, unseen, wounds: [] };

  return (aimed) => {
    const unshot = cellsMarked(evidence, "unshot").filter((cell) => !aimed.includes(cell));
    if (unshot.length === 0) return undefined;
    if (layouts === 0) return random.pick(hardShots(evidence, aimed));
    const lead = unshot.reduce((best, cell) => (leadAt(cell) > leadAt(best) ? cell : best));
    const hunt = withChance({ ...unwounded, unshot, open: unshot, positions: positionsWithin(unshot, size) });
    const find = Math.max(...hunt.chance);
    if (leadAt(lead) > Math.min(NEARLY_SURE, FIND_WORTH * find)) return lead;
    if (find === 0) return random.pick(hardShots(evidence, aimed));
    return random.pick(bestCandidates(candidatesOf(hunt)));
  };
}
