import type { GameReview } from "@gridplay/protocol";
import type { ReviewChart } from "../game-text.ts";
import { textOf } from "../games.ts";
import { drawColumns, SCALE_WIDTH, withScale } from "../text/chart.ts";
import { type Glyphs, type GridStyle, UNICODE } from "../text/grid.ts";
import { gap, type Line, leftToRight, span, table, widthOf } from "../text/line.ts";
import { describeSettings } from "./game.ts";

const CHART_HEIGHT = 6;

/** A review's chart as data, for any front end to draw. */
export function reviewChart(review: GameReview): ReviewChart {
  return textOf(review.game).review.chart(review);
}

/** Which game a review is of: its rules, and the opponent. */
export function reviewTitle({ game, settings }: GameReview): string {
  return describeSettings(game, settings);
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
  const { inks, key } = textOf(review.game).review;
  const columns = chart.columns.map(({ share, best, series, mark }, index) => ({
    share,
    outOf: best,
    mark,
    ink: inks[series],
    spot: { area: "step", index },
  }));
  // A column is as wide as the widest mark.
  const breadth = Math.max(1, ...columns.map(({ mark }) => widthOf(mark)));
  const marks = columns.map(({ mark, ink, spot }, index) => ({
    text: leftToRight(mark) + gap(breadth - widthOf(mark)).text,
    ink,
    spot,
    selected: index === step,
  }));
  const room = Math.min(Math.floor((width - SCALE_WIDTH) / breadth), columns.length);
  const from = Math.max(0, Math.min((step ?? 0) - Math.floor(room / 2), columns.length - room));
  const shown = (line: Line): Line => line.slice(from, from + room);
  const below = [shown(marks), [span(key(glyphs), "dim")]].map((line) => [gap(SCALE_WIDTH), ...line]);
  const bars = drawColumns(columns, height, glyphs).map((line) =>
    shown(line).map((part) => ({ ...part, text: part.text.repeat(breadth) })),
  );
  return [...withScale(bars, chart.top), ...below];
}

/** The board as it was before one move: with the odds, or with the letter and its words. */
export function drawReviewBoard(review: GameReview, index: number, style: GridStyle): Line[] {
  const step = review.steps[index];
  return step ? textOf(review.game).review.drawBoard(step, review, style) : [];
}

/** One move's facts, each with its label. */
export function factsOfStep(review: GameReview, index: number): [label: string, text: string][] {
  const step = review.steps[index];
  return step ? textOf(review.game).review.facts(step, review) : [];
}

/** A whole review as text: every move, the chart and the summary. */
export function drawReview(review: GameReview, glyphs: Glyphs = UNICODE): Line[] {
  const verdict = [...review.summary, ...(review.notices ?? []).map(({ message }) => message)];
  const summary = verdict.map((sentence) => [span(sentence)]);
  if (review.steps.length === 0) return summary;
  const heading = ["", ...factsOfStep(review, 0).map(([label]) => label), ""].map((text) => [
    span(text, "dim"),
  ]);
  const rows = review.steps.map(({ number }, index) => [
    [span(`${number}.`, "dim")],
    ...factsOfStep(review, index).map(([, text]) => [span(text)]),
    [span(review.costliest.includes(number) ? "costly" : "", "bad")],
  ]);
  return [
    [span(reviewTitle(review), "title")],
    ...table([heading, ...rows], [0]),
    [],
    ...drawReviewChart(review, glyphs),
    [],
    ...summary,
  ];
}
