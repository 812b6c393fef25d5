import { cellNamed, formatPercent, formatSquare, type Play, spellCell, statusesOf } from "@gridplay/core";
import type { BattleshipReview, GameReview, MyScrabbleReview } from "@gridplay/host";
import { drawCell, drawMap, withOdds } from "./battleship/map.ts";
import { drawBoard, drawSquares } from "./myscrabble/board.ts";
import { type Column, drawColumns } from "./text/chart.ts";
import { type Glyphs, UNICODE } from "./text/glyphs.ts";
import type { GridStyle } from "./text/grid.ts";
import { fit, gap, type Line, slice, span, table } from "./text/line.ts";

const AXIS_WIDTH = 5;
const CHART_HEIGHT = 6;

interface Chart {
  readonly top: string;
  readonly columns: readonly (Column & { readonly mark: string })[];
  readonly key: string;
}

function chartOfShots({ steps }: BattleshipReview, { bar, track }: Glyphs): Chart {
  const columns = steps.map(({ chance, best, shot }) => ({
    share: chance,
    outOf: best.chance,
    ...(shot.result === "miss"
      ? ({ ink: "seat0", mark: "o" } as const)
      : ({ ink: "bad", mark: "X" } as const)),
  }));
  return {
    top: "100%",
    columns,
    key: `${bar} each shot's chance  ${track} the best chance then  X hit  o miss`,
  };
}

function chartOfLetters({ steps }: MyScrabbleReview, { bar, track }: Glyphs): Chart {
  const top = Math.ceil(Math.max(1, ...steps.map(({ play, cost }) => play.score + cost)));
  const columns = steps.map(({ play, cost }) => ({
    share: play.score / top,
    outOf: (play.score + cost) / top,
    ink: `seat${play.seat}` as const,
    mark: play.letter,
  }));
  return {
    top: String(top),
    columns,
    key: `${bar} points scored  ${track} points that a better move was worth`,
  };
}

/** Which part of a chart to show. */
export interface ChartWindow {
  readonly width?: number;
  readonly height?: number;
  /** The index of the step to point at. A chart that is too wide scrolls to it. */
  readonly step?: number;
}

/** A column for each move, with what the best move offered shaded behind it. */
export function drawReviewChart(review: GameReview, glyphs: Glyphs, window: ChartWindow = {}): Line[] {
  const { width = Infinity, height = CHART_HEIGHT, step } = window;
  const chart = review.game === "battleship" ? chartOfShots(review, glyphs) : chartOfLetters(review, glyphs);
  const columns = chart.columns.map((column, index) => ({ ...column, spot: { area: "step", index } }));
  const marks = columns.map(({ mark, ink, spot }, index) => ({
    text: mark,
    ink,
    spot,
    selected: index === step,
  }));
  const room = Math.min(width - AXIS_WIDTH, columns.length);
  const from = Math.max(0, Math.min((step ?? 0) - Math.floor(room / 2), columns.length - room));
  const rows = [...drawColumns(columns, height, glyphs), marks].map((line, row) => [
    ...fit([span(row === 0 ? `${chart.top} ` : row === height - 1 ? "0 " : "", "dim")], AXIS_WIDTH, "right"),
    ...slice(line, from, from + room),
  ]);
  return [...rows, [gap(AXIS_WIDTH), span(chart.key, "dim")]];
}

/** The board as it was before one move: with the odds, or with the letter and its words. */
export function drawReviewBoard(review: GameReview, index: number, style: GridStyle): Line[] {
  if (review.game === "myscrabble") {
    const step = review.steps[index];
    return step ? drawBoard(drawSquares(step.board, step.play), style) : [];
  }
  const { settings } = review;
  const step = review.steps[index];
  if (step === undefined) return [];
  const cells = statusesOf(step.grid).map((status) =>
    drawCell({ status: status === "ship" ? "water" : status, struck: false }, settings, style.glyphs),
  );
  const shot = cellNamed(step.shot.at, settings);
  const heated = withOdds(cells, step, step.best.at, settings);
  return drawMap(
    heated.map((cell, at) => ({ ...cell, selected: at === shot })),
    settings,
    style,
  );
}

/** One move's facts, each with its label. */
export function factsOfStep(review: GameReview, index: number): [label: string, text: string][] {
  if (review.game === "battleship") {
    const step = review.steps[index];
    if (step === undefined) return [];
    const aim = (at: string, chance: number): string =>
      `${spellCell(at, review.settings)} ${formatPercent(chance, 1)}`;
    return [
      ["shot", aim(step.shot.at, step.chance)],
      ["result", step.shot.result],
      ["best", aim(step.best.at, step.best.chance)],
    ];
  }
  const step = review.steps[index];
  if (step === undefined) return [];
  const move = (play: Play): string =>
    [`${play.letter} ${formatSquare(play)}`, ...play.words.map(({ word, score }) => `${word} ${score}`)].join(
      ", ",
    );
  return [
    ["player", review.names[step.play.seat]],
    ["played", move(step.play)],
    ["best", move(step.best)],
    ["gave away", step.gaveAway ? move(step.gaveAway) : "nothing"],
  ];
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
  return [...table([heading, ...rows], [0]), [], ...drawReviewChart(review, glyphs), [], ...summary];
}
