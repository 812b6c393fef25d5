import { drawBar, type Line, plainText, span, table } from "@gridplay/commands";
import { counted, formatPercent, printable } from "@gridplay/core";
import { glyphsFor } from "@gridplay/tui";
import { formatFault } from "../bot/program.ts";
import type { Forfeit, Role } from "./forfeits.ts";
import type { Contest, Outcomes } from "./schedule.ts";
import { differenceOf, type Estimate, estimateOf, histogramOf, moveTimesOf, stagesOf } from "./statistics.ts";

const BAR_WIDTH = 40;

/** What a game adds to the outcomes of a contest. */
interface Results extends Outcomes {
  readonly name: string;
  /** What is counted, such as "shots". */
  readonly measure: string;
  /** The player's lead in each game, where there is a score. */
  readonly margins?: readonly number[];
  /** The share of each side's turns in which it scored, where a turn can. */
  readonly turnsThatScore?: Record<Role, number>;
  /** Whether games 2k and 2k + 1 share a start, with the seats swapped. */
  readonly paired: boolean;
  /** What only `--json` prints. */
  readonly details: object;
}

/** The figures of a contest, as `--json` prints them. In `winRate` a draw counts half. */
function reportOf(
  { game, settings, player, vs, games, seed, runLength, playLevels }: Contest,
  results: Results,
) {
  const { name, measure, counts, margins, paired, turnsThatScore } = results;
  const wins = vs && results.wins;
  const rate = wins && estimateOf(wins);
  const figures = {
    title: `${name}: ${counted(games, "game")}, seed ${seed}`,
    measure,
    ...estimateOf(counts),
    winRate: rate?.mean,
    winRateError: rate?.error,
    difference: wins && differenceOf(wins, paired, margins),
    turnsThatScore,
    stages: runLength > 1 ? stagesOf(counts, runLength) : undefined,
    moveMs: moveTimesOf(results.moveTimes),
    histogram: histogramOf(counts),
    forfeits: playLevels ? undefined : results.forfeits,
  };
  return { ...figures, game, settings, player, vs, games, seed, wins };
}

type Report = ReturnType<typeof reportOf>;

function formatLead({ mean, error }: Estimate, times: number): string {
  return `${mean < 0 ? "" : "+"}${(mean * times).toFixed(1)} +/- ${(error * times).toFixed(1)}`;
}

const formatMean = ({ mean, error }: Estimate): string => `${mean.toFixed(2)} +/- ${error.toFixed(2)}`;
const formatTime = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;

function* figuresOf(report: Report): Generator<[label: string, figure: string]> {
  const { player, vs = player, difference, winRate = 0, winRateError = 0, turnsThatScore, moveMs } = report;
  if (difference) {
    const { wins, points, p, better } = difference;
    const inPoints = points ? `, ${formatLead(points, 1)} points a game` : "";
    const chance = p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(p < 0.1 ? 3 : 2)}`;
    yield ["Win rate", `${formatPercent(winRate, 1)} +/- ${formatPercent(winRateError, 1)}`];
    yield ["Difference", `${formatLead(wins, 100)} wins in 100 games${inPoints}`];
    if (better) yield ["Verdict", `${{ player, vs }[better]} is better, beyond chance (${chance})`];
    else yield ["Verdict", `within chance (${chance}); more games may tell them apart`];
  }
  for (const [role, name] of Object.entries({ player, vs })) {
    const lost = report.forfeits?.flatMap(({ by, games }) => (by === role ? games : [])).length;
    if (lost) yield ["Forfeited", `${counted(lost, "game")} by ${name}; see below`];
  }
  const spread = `a game's spread is ${report.spread.toFixed(1)}`;
  yield [`Mean ${report.measure}`, `${formatMean(report)} (standard error); ${spread}`];
  for (const { from, to, ...mean } of report.stages ?? [])
    yield [from === to ? `  in game ${from}` : `  in games ${from} to ${to}`, formatMean(mean)];
  if (turnsThatScore) {
    const [own, others] = [formatPercent(turnsThatScore.player, 1), formatPercent(turnsThatScore.vs, 1)];
    yield ["Turns that score", `${own} for ${player}, ${others} for ${vs}`];
  }
  const { mean, p99, most } = moveMs;
  yield ["Time per move", `mean ${formatTime(mean)}, p99 ${formatTime(p99)}, most ${formatTime(most)}`];
}

function drawHistogram({ histogram }: Report): Line[] {
  const tallest = Math.max(...histogram.map(({ count }) => count));
  const rows = histogram.map(({ from, to, count }) => [
    [span(from === to ? String(from) : `${from} to ${to}`)],
    drawBar(count / tallest, BAR_WIDTH, "seat0", { ...glyphsFor(process.env), dot: " " }),
    [span(String(count))],
  ]);
  return table(rows, [0, 2]);
}

function formatForfeit({ name, games, game, view, answer, refusal }: Forfeit): string {
  const more = games.length > 1 ? `, and ${games.length - 1} more in the same way` : "";
  return `${printable(name)} forfeited game ${game}${more}:\n${formatFault(view, { answer, message: refusal })}`;
}

function formatReport(report: Report): string {
  return [
    printable(report.title),
    plainText(table([...figuresOf(report)].map((row) => row.map((text) => [span(printable(text))])))),
    `Games by ${report.measure}\n${plainText(drawHistogram(report))}`,
    ...(report.forfeits ?? []).map(formatForfeit),
  ].join("\n\n");
}

/** Works out a contest's figures, and prints them as text or as JSON. */
export function printReport(contest: Contest, results: Results): void {
  const report = reportOf(contest, results);
  const text = contest.json ? JSON.stringify({ ...report, ...results.details }) : formatReport(report);
  process.stdout.write(`${text}\n`);
}
