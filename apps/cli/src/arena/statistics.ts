const MOST_BINS = 16;
const STAGE_STARTS = [1, 2, 4, 11];
/** A difference that chance alone would give less often than this is taken to be real. */
const SIGNIFICANCE = 0.05;

/** A mean with its standard error. */
export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** From `from` to `to`, both included. */
type Range = Readonly<Record<"from" | "to", number>>;

/** How the player compares with its opponent. */
interface Difference {
  /** Whether each start was played from both seats. The errors and `p` then take such a pair as one trial. */
  readonly paired: boolean;
  /** The player's wins less its losses, for each game. */
  readonly wins: Estimate;
  /** In a game with a score: its points less the opponent's, for each game. */
  readonly points?: Estimate;
  /** How often two equal players would be this far apart, by a two-sided sign test. */
  readonly p: number;
  /** Who is better beyond chance, if either is. */
  readonly better: "player" | "vs" | null;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function trialsOf(values: readonly number[], size: number): number[][] {
  const count = Math.ceil(values.length / size);
  return Array.from({ length: count }, (_, trial) => values.slice(trial * size, (trial + 1) * size));
}

/** The games of one trial share their luck, so the error comes from how whole trials differ. */
function meanOf(values: readonly number[], trialSize: number): Estimate {
  const mean = sum(values) / values.length;
  const squares = trialsOf(values, trialSize).map((trial) => (sum(trial) - mean * trial.length) ** 2);
  const trials = squares.length;
  return { mean, error: trials > 1 ? Math.sqrt((sum(squares) * trials) / (trials - 1)) / values.length : 0 };
}

/** The mean of a sample, with its standard error and the standard deviation of one game. */
export function estimateOf(values: readonly number[]): Estimate & { readonly spread: number } {
  const { mean, error } = meanOf(values, 1);
  return { mean, spread: error * Math.sqrt(values.length), error };
}

/** The mean, p99 and longest of these times. */
export function moveTimesOf(times: readonly number[]): Record<"mean" | "p99" | "most", number> {
  const sorted = Float64Array.from(times).sort();
  const p99 = sorted[Math.ceil(sorted.length * 0.99) - 1] ?? 0;
  return { mean: sum(times) / Math.max(1, times.length), p99, most: sorted.at(-1) ?? 0 };
}

/** Whole numbers in bins of one round width. */
export function histogramOf(values: readonly number[]): (Range & { readonly count: number })[] {
  const sorted = Float64Array.from(values).sort();
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)];
  const width = [1, 2, 5, 10, 20].find((round) => (most - least) / round < MOST_BINS) ?? 50;
  const bins = [];
  for (let from = Math.floor(least / width) * width; from <= most; from += width) {
    const count = sorted.filter((value) => value >= from && value < from + width).length;
    bins.push({ from, to: from + width - 1, count });
  }
  return bins;
}

/** The mean at a first meeting, and then at later and later games of each run. */
export function stagesOf(values: readonly number[], runLength: number): (Range & Estimate)[] {
  const longest = Math.min(runLength, values.length);
  return STAGE_STARTS.filter((from) => from <= longest).map((from, stage) => {
    const to = Math.min(longest, (STAGE_STARTS[stage + 1] ?? Infinity) - 1);
    const isInStage = (_: number, index: number): boolean =>
      index % runLength >= from - 1 && index % runLength < to;
    return { from, to, ...estimateOf(values.filter(isInStage)) };
  });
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
export function differenceOf(wins: number[], paired: boolean, margins?: readonly number[]): Difference {
  const size = paired ? 2 : 1;
  const leads = wins.map((win) => 2 * win - 1);
  const totals = trialsOf(leads, size).map(sum);
  const won = totals.filter((total) => total > 0).length;
  const lost = totals.filter((total) => total < 0).length;
  const p = signTest(won, lost);
  const better = p >= SIGNIFICANCE ? null : won > lost ? "player" : "vs";
  return { paired, wins: meanOf(leads, size), points: margins && meanOf(margins, size), p, better };
}
