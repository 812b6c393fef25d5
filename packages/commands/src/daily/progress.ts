import { counted, GAMES, type OpponentTally, type Trend } from "@gridplay/core";
import type { Host, ProgressReport } from "@gridplay/protocol";
import { formatDay } from "../describe/high-scores.ts";
import { describeMeaning, type Explanation, explanationOf } from "../describe/meanings.ts";
import { textOf } from "../games.ts";
import { drawBar, drawColumns, SCALE_WIDTH } from "../text/chart.ts";
import { type Glyphs, UNICODE } from "../text/grid.ts";
import { hang, type Line, span, TEXT_WIDTH, table, wrap } from "../text/line.ts";
import { GAME_TITLES } from "../wordings.ts";
import { type DayOfPuzzles, describePuzzles } from "./day.ts";
import { spellDay, today } from "./wording.ts";

/** Wins and losses in one game. */
export interface RecordTable {
  readonly title: string;
  /** `text` is such as `3 won, 1 lost`, and `share` the part that was won, from 0 to 1. */
  readonly rows: readonly (OpponentTally & { readonly text: string; readonly share: number })[];
}

/** A figure over time, with a column for each game or run of games, oldest first. Its scale starts at 0. */
export interface TrendChart {
  readonly title: string;
  /** The figure at the top of the scale. */
  readonly top: string;
  /** `share` is a column's height from 0 to 1, and `label` its day and figure. */
  readonly columns: readonly { readonly share: number; readonly label: string }[];
  /** Which games it has. */
  readonly caption: string;
  /** What it shows, in a sentence. */
  readonly summary: string;
}

/** A player's progress as texts and shares, for any front end to lay out. */
export interface ProgressSheet {
  /** How to begin, while no game has ended. */
  readonly whenEmpty?: string;
  readonly today: DayOfPuzzles;
  readonly records: readonly RecordTable[];
  readonly charts: readonly TrendChart[];
  readonly bestWords: readonly (Explanation & { readonly score: number })[];
}

const BAR_WIDTH = 16;
const CHART_HEIGHT = 4;
const HOW_TO_BEGIN =
  "You have not finished a game yet. Play one of today's puzzles, or a game against the computer, and your wins, your figures and your best words will gather here.";

/** The player's progress, as of their own day. */
export async function loadProgress(host: Host): Promise<ProgressReport> {
  return host.progress(today());
}

function rowOf(record: OpponentTally): RecordTable["rows"][number] {
  const { won, lost, drawn } = record;
  const text = `${won} won, ${lost} lost${drawn > 0 ? `, ${drawn} drawn` : ""}`;
  return { ...record, text, share: won / (won + lost + drawn) };
}

function chartOf({ game, puzzles, points }: Trend): TrendChart {
  const { name, step, format } = textOf(game).trend;
  const dayOf = (moment: string): string => spellDay(formatDay(moment));
  const top = Math.max(1, Math.ceil(Math.max(...points.map(({ value }) => value)) / step)) * step;
  const games = points.reduce((sum, point) => sum + point.games, 0);
  const mean = points.reduce((sum, point) => sum + point.value * point.games, 0) / games;
  const played = counted(games, puzzles ? "puzzle" : "game");
  const days = [...new Set([points[0], points.at(-1)].flatMap((point) => (point ? dayOf(point.date) : [])))];
  const latest = format(points.at(-1)?.value ?? 0);
  return {
    title: `${GAME_TITLES[game]}${puzzles ? " puzzles" : ""}: ${name}`,
    top: format(top),
    columns: points.map(({ date, value }) => ({
      share: value / top,
      label: `${dayOf(date)}: ${format(value)}`,
    })),
    caption: `${played}, ${games > points.length ? `up to ${days.at(-1)}` : days.join(" to ")}`,
    summary: games === 1 ? `So far ${latest}.` : `Lately ${latest}, and ${format(mean)} on average.`,
  };
}

/** A player's progress in words. */
export function progressSheet(progress: ProgressReport): ProgressSheet {
  const records = GAMES.map((game) => ({
    title: GAME_TITLES[game],
    rows: progress.records.filter((record) => record.game === game).map(rowOf),
  }));
  return {
    ...(progress.games === 0 && { whenEmpty: HOW_TO_BEGIN }),
    today: describePuzzles(progress),
    records: records.filter(({ rows }) => rows.length > 0),
    charts: progress.trends.map(chartOf),
    bestWords: progress.bestWords.map(({ word, score, definition }) => ({
      ...explanationOf(word, definition),
      score,
    })),
  };
}

function drawRecords({ title, rows }: RecordTable, glyphs: Glyphs): Line[] {
  const cells = rows.map(({ opponent, share, text }) => [
    opponent,
    drawBar(share, BAR_WIDTH, "good", glyphs),
    text,
  ]);
  return [[span(`${title}: wins`, "title")], ...table(cells)];
}

function drawChart(
  { title, top, columns, caption, summary }: TrendChart,
  glyphs: Glyphs,
  width: number,
): Line[] {
  const spacing = SCALE_WIDTH + 2 * columns.length <= width ? [{ share: 0 }] : [];
  const spaced = columns.flatMap(({ share }) => [{ share, ink: "seat0" as const }, ...spacing]);
  // One column shows no more than the sentence says.
  const chart = columns.length > 1 ? drawColumns(spaced, { top, height: CHART_HEIGHT }, glyphs) : [];
  return [
    [span(title, "title")],
    ...chart,
    ...wrap([span(`${summary} `), span(`${caption}.`, "dim")], width),
  ];
}

/** A player's progress as text: today's puzzles and the streak, wins and losses, the charts and the best words. */
export function drawProgress(progress: ProgressReport, glyphs: Glyphs = UNICODE, width = TEXT_WIDTH): Line[] {
  const { whenEmpty, today, records, charts, bestWords } = progressSheet(progress);
  const puzzles = today.puzzles.flatMap(({ title, status }) => hang(span(`${title}  `), status, width));
  const words = bestWords.flatMap((best) =>
    hang(span(`${String(best.score).padStart(2)}  `, "dim"), describeMeaning(best), width),
  );
  const sections: Line[][] = [
    [[span("Today's puzzles", "title")], ...puzzles, ...wrap(today.remark, width)],
    ...records.map((record) => drawRecords(record, glyphs)),
    ...charts.map((chart) => drawChart(chart, glyphs, width)),
  ];
  if (whenEmpty) sections.unshift(wrap(whenEmpty, width));
  if (words.length > 0) sections.push([[span("Best words", "title")], ...words]);
  return sections.flatMap((lines) => [[], ...lines]).slice(1);
}
