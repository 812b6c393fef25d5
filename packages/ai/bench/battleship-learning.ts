import type { Random } from "@gridplay/core";
import type { Task } from "../src/battleship/expert/features.ts";
import { weigh } from "../src/battleship/expert/shots.ts";
import { WEIGHTS } from "../src/battleship/expert/weights.ts";

/** So many examples show how the inputs vary together. */
const EXAMPLES = 3_000;
/** Every input is taken to vary at least this much by itself. */
const LEAST_VARIANCE = 0.002;

function addScaled(sum: Float64Array, vector: readonly number[], scale: number): void {
  for (let index = 0; index < sum.length; index++)
    sum[index] = (sum[index] ?? 0) + scale * (vector[index] ?? 0);
}

interface Shape {
  readonly inputs: number;
  /** The direct weights of the first inputs. */
  readonly direct: readonly number[];
  readonly pairs: number;
  /** The greatest weight in a pair of units. */
  readonly spread: number;
}

/** The units start in equal pairs that cancel, so that at first only the direct weights count. */
export function freshNetwork({ inputs, direct, pairs, spread }: Shape, random: Random): number[][] {
  const units = Array.from({ length: pairs }, () => {
    const weights = Array.from({ length: inputs - 1 }, () => spread * (2 * random.next() - 1));
    return [-0.4 * weights.reduce((sum, weight) => sum + weight), ...weights];
  });
  return [
    Array.from({ length: inputs }, (_, input) => direct[input] ?? 0),
    ...units.flatMap((row) => [row, row]),
  ];
}

/** Before any training: the likeliest cell, with a liking for the best diagonals. These are the first features. */
const FIRST_GUESS = Object.values({ bias: 0, relativeChance: 15, onBestDiagonals: 2 });

/** What training starts from: a network of the same shape as the expert's. */
export function untrainedNetwork(task: Task, random: Random): number[][] {
  const direct = (WEIGHTS[task][0] ?? []).map((_, feature) => FIRST_GUESS[feature] ?? 0);
  return freshNetwork(
    { inputs: direct.length, direct, pairs: (WEIGHTS[task].length - 1) / 2, spread: 2 },
    random,
  );
}

/**
 * A network that learns, whose first input is always 1. The inputs say much the same as each other, so a
 * plain gradient would hardly see their differences. Each step is therefore divided by their covariance.
 */
export class Learner {
  readonly network: Float64Array[];
  readonly #gradient: Float64Array[];
  /** The inverse of the sum of each example's product with itself. */
  readonly #inverse: Float64Array[];
  #examples = 0;
  /** The usual squared size of a gradient. */
  #usual = 0;

  constructor(rows: readonly (readonly number[])[]) {
    const [inputs = []] = rows;
    this.network = rows.map((row) => Float64Array.from(row));
    this.#gradient = rows.map((row) => new Float64Array(row.length));
    this.#inverse = inputs.map((_, row) =>
      Float64Array.from(inputs, (_, column) => (row === column ? 1 / (LEAST_VARIANCE * EXAMPLES) : 0)),
    );
  }

  /** Takes in a typical list of inputs, by the Sherman-Morrison formula. */
  addExample(inputs: readonly number[]): void {
    if (++this.#examples > EXAMPLES) return;
    const bent = this.#inverse.map((row) => weigh(row, inputs));
    const scale = -1 / (1 + weigh(Float64Array.from(inputs), bent));
    for (const [index, row] of this.#inverse.entries()) addScaled(row, bent, scale * (bent[index] ?? 0));
  }

  /** Notes that the answer to these inputs should be higher, or lower if `amount` is negative. */
  addGradient(inputs: readonly number[], amount: number): void {
    this.network.forEach((row, unit) => {
      const gradient = this.#gradient[unit];
      if (gradient === undefined || (unit > 0 && weigh(row, inputs) <= 0)) return;
      addScaled(gradient, inputs, unit % 2 === 0 ? amount : -amount);
    });
  }

  /** Takes one step along the gradients, so that the answers change by about `stepSize`. */
  learn(stepSize: number): void {
    let square = 0;
    const steps = this.#gradient.map((gradient) => {
      const slopes = Array.from(gradient);
      const step = this.#inverse.map((row) => EXAMPLES * weigh(row, slopes));
      square += weigh(gradient, step);
      gradient.fill(0);
      return step;
    });
    if (this.#examples < EXAMPLES || square === 0) return;
    this.#usual = 0.98 * (this.#usual || square) + 0.02 * square;
    const scale = stepSize / Math.sqrt(this.#usual * this.network.length);
    for (const [unit, row] of this.network.entries()) addScaled(row, steps[unit] ?? [], scale);
  }
}
