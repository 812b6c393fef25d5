import {
  describeCategory,
  formatDuration,
  formatPercent,
  type Pair,
  perSeat,
  type Ranking,
  type ScoreTable,
  SEATS,
  type Stats,
} from "@gridplay/core";
import { describeUnranked } from "./battleship/describe.ts";
import { drawBar } from "./text/chart.ts";
import { type Glyphs, UNICODE } from "./text/glyphs.ts";
import { fit, type Line, shorten, sideBySide, span, table } from "./text/line.ts";

const BAR_WIDTH = 16;
const FIGURE_WIDTH = 8;

/** One figure of a game for both seats. `shares` are the lengths of its bars, from 0 to 1. */
export interface StatRow {
  readonly label: string;
  readonly texts: Pair<string>;
  readonly shares: Pair<number>;
}

function rowMaker<Side>(sides: Pair<Side>) {
  return (
    label: string,
    figure: (side: Side) => number,
    most = 0,
    format = (side: Side) => String(figure(side)),
  ): StatRow => {
    const scale = Math.max(most, ...sides.map(figure)) || 1;
    return {
      label,
      texts: perSeat((seat) => format(sides[seat])),
      shares: perSeat((seat) => figure(sides[seat]) / scale),
    };
  };
}

/** A time as it is printed, so that no bar stands beside 0:00. */
function wholeSeconds(milliseconds: number): number {
  return Math.round(milliseconds / 1000);
}

/** The rows of a game's bar chart. Counts of one kind share a scale, so their bars can be compared. */
export function statRows(stats: Stats): StatRow[] {
  const time = rowMaker<{ time: number }>(stats.sides)(
    "Time",
    (side) => wholeSeconds(side.time),
    wholeSeconds(stats.time),
    (side) => formatDuration(side.time),
  );
  if (stats.game === "battleship") {
    const row = rowMaker(stats.sides);
    const shots = Math.max(...stats.sides.map((side) => side.shots));
    return [
      row("Shots", (side) => side.shots),
      row("Hits", (side) => side.hits, shots),
      row("Misses", (side) => side.misses, shots),
      row("Ships destroyed", (side) => side.destroyed),
      row(
        "Accuracy",
        (side) => side.accuracy ?? 0,
        1,
        (side) => formatPercent(side.accuracy),
      ),
      time,
    ];
  }
  const row = rowMaker(stats.sides);
  return [
    row("Score", (side) => side.score),
    row("Moves", (side) => side.moves),
    row("Words", (side) => side.words),
    row(
      "Best word",
      (side) => side.best?.score ?? 0,
      0,
      (side) => side.best?.word ?? "-",
    ),
    time,
  ];
}

/** A game's figures as a bar chart, the two sides next to each other. */
export function drawStats(stats: Stats, glyphs: Glyphs = UNICODE): Line[] {
  const rows = statRows(stats);
  const sides = SEATS.map((seat): Line[] => [
    [span(shorten(stats.sides[seat].name, BAR_WIDTH + FIGURE_WIDTH), `seat${seat}`)],
    ...rows.map(({ texts, shares }) => [
      ...drawBar(shares[seat], BAR_WIDTH, `seat${seat}`, glyphs),
      ...fit([span(` ${texts[seat]}`)], FIGURE_WIDTH + 1),
    ]),
  ]);
  const notes = stats.game === "battleship" ? describeUnranked(stats.unranked) : [];
  return [
    ...sideBySide([[[], ...rows.map(({ label }) => [span(label)])], ...sides], 2),
    [],
    [span(`Time played: ${formatDuration(stats.time)}`)],
    ...notes.map((note) => [span(note, "dim")]),
  ];
}

/** A moment in ISO 8601 as a day where the player is, such as `2026-03-09`. */
export function formatDay(moment: string): string {
  const date = new Date(moment);
  const pad = (count: number): string => String(count).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

function drawScoreTable({ settings, scores }: ScoreTable): Line[] {
  const heading = ["", "time", "shots", "accuracy", "result", "date"].map((text) => [span(text, "dim")]);
  const rows = scores.map(({ time, shots, accuracy, won, date }, index) =>
    [
      `${index + 1}.`,
      formatDuration(time),
      String(shots),
      formatPercent(accuracy, 1),
      won ? "won" : "lost",
      formatDay(date),
    ].map((text) => [span(text)]),
  );
  const body = rows.length > 0 ? table([heading, ...rows], [0, 1, 2, 3]) : [[span("  no record", "dim")]];
  return [[], [span(describeCategory(settings), "title")], ...body];
}

/** The tables of high scores. */
export function drawHighScores(tables: readonly ScoreTable[], by: Ranking): Line[] {
  const nothing = [[], [span("There is no record yet. Win a battle against the computer to set one.")]];
  return [[span(`High scores by ${by}`)], ...(tables.length > 0 ? tables.flatMap(drawScoreTable) : nothing)];
}
