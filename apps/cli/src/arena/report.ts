import { ASCII, drawBar, type Glyphs, type Line, plainText, span, table } from "@gridplay/commands";
import { formatPercent } from "@gridplay/core";
import type { Bin, Estimate, MoveTimes, Stage } from "./figures.ts";

const BAR_WIDTH = 40;

/** What a run in the arena found. */
export interface Report extends Estimate {
  readonly title: string;
  /** What the mean and the histogram count. */
  readonly measure: string;
  readonly histogram: readonly Bin[];
  readonly moveMs: MoveTimes;
  readonly stages?: readonly Stage[];
  /** The share of the results, a draw counting half. */
  readonly winRate?: number;
  readonly winRateError?: number;
}

function drawHistogram(bins: readonly Bin[], glyphs: Glyphs): Line[] {
  const tallest = Math.max(...bins.map(({ count }) => count));
  const rows = bins.map(({ from, to, count }) => [
    [span(from === to ? String(from) : `${from} to ${to}`)],
    drawBar(count / tallest, BAR_WIDTH, "seat0", { ...glyphs, dot: " " }),
    [span(String(count))],
  ]);
  return table(rows, [0, 2]);
}

export function formatReport(report: Report, glyphs: Glyphs = ASCII): string {
  const { title, measure, mean, error, spread, histogram, moveMs, winRate, winRateError = 0 } = report;
  const milliseconds = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
  const wins =
    winRate === undefined
      ? []
      : [["Win rate", `${formatPercent(winRate, 1)} +/- ${formatPercent(winRateError, 1)}`]];
  const facts = [
    ...wins,
    [
      `Mean ${measure}`,
      `${mean.toFixed(2)} +/- ${error.toFixed(2)} (standard error); a game's spread is ${spread.toFixed(1)}`,
    ],
    ...(report.stages ?? []).map((stage) => [
      stage.from === stage.to ? `  in game ${stage.from}` : `  in games ${stage.from} to ${stage.to}`,
      `${stage.mean.toFixed(2)} +/- ${stage.error.toFixed(2)}`,
    ]),
    [
      "Time per move",
      `mean ${milliseconds(moveMs.mean)}, p99 ${milliseconds(moveMs.p99)}, most ${milliseconds(moveMs.most)}`,
    ],
  ];
  return plainText([
    [span(title)],
    [],
    ...table(facts.map((row) => row.map((text) => [span(text)]))),
    [],
    [span(`Games by ${measure}`)],
    ...drawHistogram(histogram, glyphs),
  ]);
}
