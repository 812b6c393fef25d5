import type { ProgressReport } from "@gridplay/protocol";
import { describeMeaning } from "../meanings.ts";
import { drawBar, drawColumns } from "../text/chart.ts";
import { type Glyphs, UNICODE } from "../text/glyphs.ts";
import { fit, hang, type Line, span, TEXT_WIDTH, table, wrap } from "../text/line.ts";
import { progressSheet, type RecordTable, type TrendChart } from "./progress.ts";

const BAR_WIDTH = 16;
const AXIS_WIDTH = 5;
const CHART_HEIGHT = 4;

function drawRecords({ title, rows }: RecordTable, glyphs: Glyphs): Line[] {
  const cells = rows.map(({ opponent, share, text }) => [
    [span(opponent)],
    drawBar(share, BAR_WIDTH, "good", glyphs),
    [span(text)],
  ]);
  return [[span(`${title}: wins`, "title")], ...table(cells)];
}

function drawChart(
  { title, top, columns, caption, summary }: TrendChart,
  glyphs: Glyphs,
  width: number,
): Line[] {
  const heading = [span(title, "title")];
  const below = wrap([span(`${summary} `), span(`${caption}.`, "dim")], width);
  // One column shows no more than the sentence says.
  if (columns.length === 1) return [heading, ...below];
  const spacing = AXIS_WIDTH + 2 * columns.length <= width ? " " : "";
  const bars = drawColumns(
    columns.map(({ share }) => ({ share, outOf: 0, ink: "seat0" })),
    CHART_HEIGHT,
    glyphs,
  );
  const rows = bars.map((line, row) => [
    ...fit([span(row === 0 ? `${top} ` : row === CHART_HEIGHT - 1 ? "0 " : "", "dim")], AXIS_WIDTH, "right"),
    ...line.flatMap((column) => [column, span(spacing)]),
  ]);
  return [heading, ...rows, ...below];
}

/** A player's progress as text: today's puzzles and the streak, wins and losses, the charts and the best words. */
export function drawProgress(progress: ProgressReport, glyphs: Glyphs = UNICODE, width = TEXT_WIDTH): Line[] {
  const { whenEmpty, today, records, charts, bestWords } = progressSheet(progress);
  const puzzles = today.puzzles.flatMap(({ title, status }) =>
    hang(span(`${title}  `), [span(status)], width),
  );
  const words = bestWords.flatMap((best) =>
    hang(span(`${String(best.score).padStart(2)}  `, "dim"), [span(describeMeaning(best))], width),
  );
  const sections: Line[][] = [
    ...(whenEmpty ? [wrap([span(whenEmpty)], width)] : []),
    [[span("Today's puzzles", "title")], ...puzzles, ...wrap([span(today.streak)], width)],
    ...records.map((record) => drawRecords(record, glyphs)),
    ...charts.map((chart) => drawChart(chart, glyphs, width)),
    ...(words.length > 0 ? [[[span("Best words", "title")], ...words]] : []),
  ];
  return sections.flatMap((lines, index) => (index === 0 ? lines : [[], ...lines]));
}
