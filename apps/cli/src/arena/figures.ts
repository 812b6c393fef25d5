/** A mean, and how far it can be trusted. */
export interface Estimate {
  readonly mean: number;
  /** The standard deviation of one game. */
  readonly spread: number;
  /** The standard error of the mean. */
  readonly error: number;
}

/** Milliseconds for each move. */
export interface MoveTimes {
  readonly mean: number;
  readonly p99: number;
  readonly most: number;
}

/** How many results fall from `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const MOST_BINS = 16;

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean of a sample, with its standard error and spread. */
export function estimateOf(values: readonly number[]): Estimate {
  const mean = meanOf(values);
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const spread = values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : 0;
  return { mean, spread, error: spread / Math.sqrt(values.length) };
}

/** The mean, p99 and longest of these times. */
export function moveTimesOf(times: readonly number[]): MoveTimes {
  const sorted = Float64Array.from(times).sort();
  const p99 = sorted[Math.ceil(sorted.length * 0.99) - 1] ?? 0;
  return { mean: times.length > 0 ? meanOf(times) : 0, p99, most: sorted.at(-1) ?? 0 };
}

/** Whole numbers in bins of one round width. */
export function histogramOf(values: readonly number[]): Bin[] {
  const sorted = Float64Array.from(values).sort();
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)];
  const width = [1, 2, 5, 10, 20].find((round) => (most - least) / round < MOST_BINS) ?? 50;
  const bins: Bin[] = [];
  for (let from = Math.floor(least / width) * width; from <= most; from += width) {
    const count = sorted.filter((value) => value >= from && value < from + width).length;
    bins.push({ from, to: from + width - 1, count });
  }
  return bins;
}

/** The games from `from` to `to` of every run, counted from 1. */
export interface Stage extends Estimate {
  readonly from: number;
  readonly to: number;
}

const STAGE_STARTS = [1, 2, 4, 11];

/** The mean at a first meeting, and then at later and later games of each run. */
export function stagesOf(values: readonly number[], runLength: number): Stage[] {
  const longest = Math.min(runLength, values.length);
  return STAGE_STARTS.filter((from) => from <= longest).map((from, stage) => {
    const to = Math.min(longest, (STAGE_STARTS[stage + 1] ?? Infinity) - 1);
    const isInStage = (_: number, index: number): boolean =>
      index % runLength >= from - 1 && index % runLength < to;
    return { from, to, ...estimateOf(values.filter(isInStage)) };
  });
}
