const MOST_BINS = 16;
const STAGE_STARTS = [1, 2, 4, 11];
/** A difference that chance alone would give less often than this is taken to be real. */
const SIGNIFICANCE = 0.05;

/** A mean with its standard error. */
export interface Lead {
  readonly mean: number;
  readonly error: number;
}

/** The mean of a sample. */
interface Estimate extends Lead {
  /** The standard deviation of one game. */
  readonly spread: number;
}

/** How many results fall from `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** The games from `from` to `to` of every run, counted from 1. */
interface Stage extends Estimate {
  readonly from: number;
  readonly to: number;
}

/** How the player compares with its opponent. */
export interface Difference {
  /** Whether each start was played from both seats. The errors and `p` then take such a pair as one trial. */
  readonly paired: boolean;
  /** The player's wins less its losses, for each game. */
  readonly wins: Lead;
  /** In a game with a score: its points less the opponent's, for each game. */
  readonly points?: Lead;
  /** How often two equal players would be this far apart, by a two-sided sign test. */
  readonly p: number;
  /** Who is better beyond chance, if either is. */
  readonly better: "player" | "vs" | null;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const meanOf = (values: readonly number[]): number => sum(values) / values.length;

/** The mean of a sample, with its standard error and spread. */
export function estimateOf(values: readonly number[]): Estimate {
  const mean = meanOf(values);
  const squares = sum(values.map((value) => (value - mean) ** 2));
  const spread = values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : 0;
  return { mean, spread, error: spread / Math.sqrt(values.length) };
}

/** The mean, p99 and longest of these times. */
export function moveTimesOf(times: readonly number[]): Record<"mean" | "p99" | "most", number> {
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

function trialsOf(values: readonly number[], size: number): number[][] {
  const count = Math.ceil(values.length / size);
  return Array.from({ length: count }, (_, trial) => values.slice(trial * size, (trial + 1) * size));
}

/** The games of one trial share their luck, so the error comes from how whole trials differ. */
function leadOf(values: readonly number[], size: number): Lead {
  const mean = meanOf(values);
  const squares = trialsOf(values, size).map((trial) => (sum(trial) - mean * trial.length) ** 2);
  const trials = squares.length;
  return { mean, error: trials > 1 ? Math.sqrt((sum(squares) * trials) / (trials - 1)) / values.length : 0 };
}

/** The chance that a fair coin splits its throws at least this unevenly. */
export function signTest(heads: number, tails: number): number {
  const throws = heads + tails;
  // In logarithms, since 2 to the power of a few thousand throws is beyond a number's range.
  let logChance = -throws * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(heads, tails); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((throws - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** `wins` has 1, 0.5 or 0 for each game, and `margins` the lead in points. If `paired`, games 2k and 2k + 1 share a start. */
export function differenceOf(
  wins: readonly number[],
  paired: boolean,
  margins?: readonly number[],
): Difference {
  const size = paired ? 2 : 1;
  const leads = wins.map((win) => 2 * win - 1);
  const totals = trialsOf(leads, size).map(sum);
  const won = totals.filter((total) => total > 0).length;
  const lost = totals.filter((total) => total < 0).length;
  const p = signTest(won, lost);
  return {
    paired,
    wins: leadOf(leads, size),
    points: margins && leadOf(margins, size),
    p,
    better: p >= SIGNIFICANCE ? null : won > lost ? "player" : "vs",
  };
}
