import type { GameReview } from "@gridplay/protocol";
import type { ReviewChart } from "../game-text.ts";
import { textOf } from "../games.ts";
import { drawColumns, SCALE_WIDTH } from "../text/chart.ts";
import { type Glyphs, type GridStyle, UNICODE } from "../text/grid.ts";
import { gap, headedTable, type Line, leftToRight, type Span, span, widthOf } from "../text/line.ts";
import { describeSettings } from "./game.ts";

const CHART_HEIGHT = 6;

/** A review's chart as data, for any front end to draw. */
export function reviewChart(review: GameReview): ReviewChart {
  return textOf(review.game).review.chart(review);
}

/** Which game a review is of: its rules, and the opponent. */
export function reviewTitle({ game, settings }: GameReview): string {
  return describeSettings(game, settings, "another player");
}

/** Which part of a chart to show. */
interface ChartWindow {
  readonly width?: number;
  readonly height?: number;
  /** The index of the step to point at. A chart that is too wide scrolls to it. */
  readonly step?: number;
}

/** A column for each move, with what the best move offered shaded behind it. */
export function drawReviewChart(review: GameReview, glyphs: Glyphs, window: ChartWindow = {}): Line[] {
  const { width = Infinity, height = CHART_HEIGHT, step } = window;
  const chart = reviewChart(review);
  // A column is as wide as the widest mark.
  const breadth = Math.max(1, ...chart.columns.map(({ mark }) => widthOf(mark)));
  const room = Math.min(Math.floor((width - SCALE_WIDTH) / breadth), chart.columns.length);
  const from = Math.max(0, Math.min((step ?? 0) - Math.floor(room / 2), chart.columns.length - room));
  const columns = chart.columns.slice(from, from + room).map((column, index) => ({
    ...column,
    ink: `seat${column.series}` as const,
    spot: { area: "step", index: from + index },
  }));
  const marks = columns.map(({ mark, ink, spot }): Span => {
    const text = leftToRight(mark) + gap(breadth - widthOf(mark)).text;
    return { text, ink, spot, selected: spot.index === step };
  });
  return [
    ...drawColumns(columns, { top: chart.top, height, breadth }, glyphs),
    [gap(SCALE_WIDTH), ...marks],
    [gap(SCALE_WIDTH), span(textOf(review.game).review.key(glyphs), "dim")],
  ];
}

/** The board as it was before one move: with the odds, or with the letter and its words. */
export function drawReviewBoard(review: GameReview, index: number, style: GridStyle): Line[] {
  const step = review.steps[index];
  return step ? textOf(review.game).review.drawBoard(step, review, style) : [];
}

/** One move's facts, each with its label. */
export function factsOfStep(review: GameReview, index: number): [label: string, text: string][] {
  const step = review.steps[index];
  const facts = step ? textOf(review.game).review.facts(step, review) : {};
  return Object.entries(facts).flatMap(([label, text]) => (text ? [[label, text]] : []));
}

/** A whole review as text: every move, the chart and the summary. */
export function drawReview(review: GameReview, glyphs: Glyphs = UNICODE): Line[] {
  const verdict = [...review.summary, ...(review.notices ?? []).map(({ message }) => message)];
  const summary = verdict.map((sentence) => [span(sentence)]);
  if (review.steps.length === 0) return summary;
  const facts = factsOfStep(review, 0).map(([heading]) => ({ heading }));
  const rows = review.steps.map(({ number }, index) => [
    span(`${number}.`, "dim"),
    ...factsOfStep(review, index).map(([, text]) => text),
    span(review.costliest.includes(number) ? "costly" : "", "bad"),
  ]);
  const moves = headedTable([{ heading: "", isFigure: true }, ...facts, { heading: "" }], rows);
  return [
    [span(reviewTitle(review), "title")],
    ...moves,
    [],
    ...drawReviewChart(review, glyphs),
    [],
    ...summary,
  ];
}
