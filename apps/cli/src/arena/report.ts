import { drawBar, type Line, plainText, span, table } from "@gridplay/commands";
import { counted, formatPercent, printable } from "@gridplay/core";
import { type Forfeit, formatForfeit, ROLES, type Role } from "./forfeits.ts";
import { glyphs } from "./progress.ts";
import type { ArenaFlags, Outcomes } from "./schedule.ts";
import {
  type Bin,
  type Difference,
  differenceOf,
  estimateOf,
  histogramOf,
  type Lead,
  moveTimesOf,
  stagesOf,
} from "./statistics.ts";

const BAR_WIDTH = 40;

/** What a contest found, and what to call it. */
interface Results extends Omit<Outcomes, "wins"> {
  readonly name: string;
  /** What is counted, such as "shots". */
  readonly measure: string;
  /** Only where there is an opponent. */
  readonly wins: readonly number[] | undefined;
  /** The player's lead in each game, where there is a score. */
  readonly margins?: readonly number[];
  /** The share of each side's turns in which it scored, where a turn can. */
  readonly turnsThatScore?: Record<Role, number>;
  /** Whether games 2k and 2k + 1 share a start, with the seats swapped. */
  readonly paired: boolean;
  /** How many games make a run, in which the player learns. */
  readonly runLength?: number;
  /** What `--json` adds to the report. */
  readonly details: object;
}

type Report = ReturnType<typeof reportOf>;

/** The figures of a contest, as `--json` prints them. In `winRate` a draw counts half. */
function reportOf(results: Results, seed: string) {
  const { name, measure, counts, wins, margins, paired, runLength = 1 } = results;
  const rate = wins && estimateOf(wins);
  return {
    title: `${name}: ${counted(counts.length, "game")}, seed ${seed}`,
    measure,
    ...estimateOf(counts),
    winRate: rate?.mean,
    winRateError: rate?.error,
    difference: wins && differenceOf(wins, paired, margins),
    turnsThatScore: results.turnsThatScore,
    stages: runLength > 1 ? stagesOf(counts, runLength) : undefined,
    moveMs: moveTimesOf(results.moveTimes),
    histogram: histogramOf(counts),
    forfeits: results.forfeits,
  };
}

function formatLead({ mean, error }: Lead, times: number): string {
  return `${mean < 0 ? "" : "+"}${(mean * times).toFixed(1)} +/- ${(error * times).toFixed(1)}`;
}

function differenceRows(
  { wins, points, p, better }: Difference,
  { player, vs = player }: ArenaFlags,
): string[][] {
  const chance = p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(p < 0.1 ? 3 : 2)}`;
  const verdict = better
    ? `${printable({ player, vs }[better])} is better, beyond chance (${chance})`
    : `within chance (${chance}); more games may tell them apart`;
  const inPoints = points ? `, ${formatLead(points, 1)} points a game` : "";
  return [
    ["Difference", `${formatLead(wins, 100)} wins in 100 games${inPoints}`],
    ["Verdict", verdict],
  ];
}

function scoringRow(shares: Record<Role, number>, { player, vs = player }: ArenaFlags): string[] {
  const sides = ROLES.map(
    (role) => `${formatPercent(shares[role], 1)} for ${printable({ player, vs }[role])}`,
  );
  return ["Turns that score", sides.join(", ")];
}

function forfeitRows(forfeits: readonly Forfeit[]): string[][] {
  return ROLES.flatMap((role) => {
    const count = forfeits.filter(({ by }) => by === role).flatMap(({ games }) => games).length;
    const name = forfeits.find(({ by }) => by === role)?.name;
    return name ? [["Forfeited", `${counted(count, "game")} by ${printable(name)}; see below`]] : [];
  });
}

function drawHistogram(bins: readonly Bin[]): Line[] {
  const tallest = Math.max(...bins.map(({ count }) => count));
  const rows = bins.map(({ from, to, count }) => [
    [span(from === to ? String(from) : `${from} to ${to}`)],
    drawBar(count / tallest, BAR_WIDTH, "seat0", { ...glyphs, dot: " " }),
    [span(String(count))],
  ]);
  return table(rows, [0, 2]);
}

function formatReport(report: Report, flags: ArenaFlags): string {
  const { title, measure, mean, error, spread, histogram, moveMs, winRate, winRateError = 0 } = report;
  const { difference, turnsThatScore, forfeits = [] } = report;
  const milliseconds = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
  const wins =
    winRate === undefined
      ? []
      : [["Win rate", `${formatPercent(winRate, 1)} +/- ${formatPercent(winRateError, 1)}`]];
  const facts = [
    ...wins,
    ...(difference ? differenceRows(difference, flags) : []),
    ...forfeitRows(forfeits),
    [
      `Mean ${measure}`,
      `${mean.toFixed(2)} +/- ${error.toFixed(2)} (standard error); a game's spread is ${spread.toFixed(1)}`,
    ],
    ...(report.stages ?? []).map((stage) => [
      stage.from === stage.to ? `  in game ${stage.from}` : `  in games ${stage.from} to ${stage.to}`,
      `${stage.mean.toFixed(2)} +/- ${stage.error.toFixed(2)}`,
    ]),
    ...(turnsThatScore ? [scoringRow(turnsThatScore, flags)] : []),
    [
      "Time per move",
      `mean ${milliseconds(moveMs.mean)}, p99 ${milliseconds(moveMs.p99)}, most ${milliseconds(moveMs.most)}`,
    ],
  ];
  const figures = plainText([
    [span(printable(title))],
    [],
    ...table(facts.map((row) => row.map((text) => [span(text)]))),
    [],
    [span(`Games by ${measure}`)],
    ...drawHistogram(histogram),
  ]);
  return [figures, ...forfeits.map(formatForfeit)].join("\n\n");
}

/** Works out a contest's figures, and prints them as text or as JSON. */
export function printReport(flags: ArenaFlags, results: Results): void {
  const report = reportOf(results, flags.seed);
  const text = flags.json ? JSON.stringify({ ...report, ...results.details }) : formatReport(report, flags);
  process.stdout.write(`${text}\n`);
}
