import type { Random } from "@gridplay/core";
import { type Network, weigh } from "../src/battleship/expert/network.ts";

/** A network whose weights may change. Gradients list its weights row after row. */
export type Pupil = Float64Array[];

/** A network with small random weights in its hidden units. */
export function createPupil(inputs: number, units: number, spread: number, random: Random): Pupil {
  const hidden = Array.from({ length: units }, (_, unit) => {
    const row = Array.from({ length: inputs }, () => spread * (2 * random.next() - 1));
    const bias = -0.4 * row.reduce((sum, weight) => sum + weight);
    return [...row, bias, unit % 2 === 0 ? spread : -spread];
  });
  return [Array.from({ length: inputs + 1 }, () => 0.01 * random.next()), ...hidden].map((row) =>
    Float64Array.from(row),
  );
}

/** A gradient of zeros. */
export function blankGradient(network: Network): Float64Array {
  return new Float64Array(network.reduce((count, row) => count + row.length, 0));
}

/** Adds the gradient of the network's answer to these inputs, times `scale`. */
export function addGradient(
  sum: Float64Array,
  network: Network,
  inputs: readonly number[],
  scale: number,
): void {
  let start = 0;
  for (const row of network) {
    const activity = start === 0 ? 1 : weigh(row, inputs);
    if (activity > 0) {
      const slope = start === 0 ? scale : scale * (row[inputs.length + 1] ?? 0);
      for (let input = 0; input < inputs.length; input++)
        sum[start + input] = (sum[start + input] ?? 0) + slope * (inputs[input] ?? 0);
      const bias = start + inputs.length;
      sum[bias] = (sum[bias] ?? 0) + slope;
      if (start > 0) sum[bias + 1] = (sum[bias + 1] ?? 0) + scale * activity;
    }
    start += row.length;
  }
}

/** Adds `scale` times one vector to another. */
export function addScaled(sum: Float64Array, vector: Float64Array, scale: number): void {
  for (let index = 0; index < vector.length; index++)
    sum[index] = (sum[index] ?? 0) + scale * (vector[index] ?? 0);
}

function dot(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += (first[index] ?? 0) * (second[index] ?? 0);
  return sum;
}

function move(pupil: Pupil, step: Float64Array, scale: number): void {
  let index = 0;
  for (const row of pupil) {
    addScaled(row, step.subarray(index, index + row.length), scale);
    index += row.length;
  }
}

/** Moves a network up its gradients, each weight at a pace that suits the size of its own (RMSprop). */
export class Climber {
  readonly network: Pupil;
  readonly gradient: Float64Array;
  readonly #squares: Float64Array;

  constructor(network: Pupil) {
    this.network = network;
    this.gradient = blankGradient(network);
    this.#squares = blankGradient(network);
  }

  climb(pace: number): void {
    const step = this.gradient.map((slope, index) => {
      const square = 0.99 * (this.#squares[index] || slope * slope) + 0.01 * slope * slope;
      this.#squares[index] = square;
      return slope / (Math.sqrt(square) + 1e-8);
    });
    move(this.network, step, pace);
    this.gradient.fill(0);
  }
}

const SOLVER_ROUNDS = 30;

/** The x for which `times(x)` is `target`, by conjugate gradients. */
function solve(times: (vector: Float64Array) => Float64Array, target: Float64Array): Float64Array {
  const answer = new Float64Array(target.length);
  const rest = target.slice();
  let direction = target.slice();
  for (let round = 0; round < SOLVER_ROUNDS; round++) {
    const before = dot(rest, rest);
    const bent = times(direction);
    const stride = before / dot(direction, bent);
    addScaled(answer, direction, stride);
    addScaled(rest, bent, -stride);
    const next = rest.slice();
    addScaled(next, direction, dot(rest, rest) / before);
    direction = next;
  }
  return answer;
}

/** The curvature is estimated from this many of the latest decisions that were kept, one in `KEEP_EVERY`. */
const KEPT = 2_500;
const KEEP_EVERY = 12;
const DAMPING = 0.002;

/** Improves a policy by natural gradients: each step moves a shot's score by what that shot was seen to save. */
export class Coach {
  readonly network: Pupil;
  #gradient: Float64Array;
  #decisions = 0;
  #kept: Float64Array[] = [];

  constructor(network: Pupil) {
    this.network = network;
    this.#gradient = blankGradient(network);
  }

  /** Notes a choice that was made with these probabilities, and how many shots it saved. */
  observe(
    features: readonly (readonly number[])[],
    odds: readonly number[],
    chosen: number,
    saved: number,
  ): void {
    const isKept = this.#decisions++ % KEEP_EVERY === 0;
    const sum = isKept ? blankGradient(this.network) : this.#gradient;
    features.forEach((inputs, index) => {
      const surprise = (index === chosen ? 1 : 0) - (odds[index] ?? 0);
      if (Math.abs(surprise) > 0.005)
        addGradient(sum, this.network, inputs, isKept ? surprise : surprise * saved);
    });
    if (!isKept) return;
    addScaled(this.#gradient, sum, saved);
    this.#kept.push(sum);
  }

  improve(pace: number): void {
    const kept = this.#kept.slice(-KEPT);
    const curve = (vector: Float64Array): Float64Array => {
      const bent = vector.map((value) => value * DAMPING);
      for (const sample of kept) addScaled(bent, sample, dot(sample, vector) / kept.length);
      return bent;
    };
    move(this.network, solve(curve, this.#gradient), pace / this.#decisions);
    this.#gradient.fill(0);
    this.#decisions = 0;
    this.#kept = kept;
  }
}
