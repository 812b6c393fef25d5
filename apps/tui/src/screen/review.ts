/* The screens that step through a game: its review, and par's line through a puzzle. */

import { Glossary } from "@gridplay/client";
import {
  blockWidth,
  drawBoard,
  drawReviewBoard,
  drawReviewChart,
  drawSquares,
  factsOfStep,
  hang,
  type Line,
  type ParStep,
  parSteps,
  reviewChart,
  reviewTitle,
  span,
  table,
  wordsOfPar,
  wordsOfSteps,
  wrap,
} from "@gridplay/commands";
import type { View } from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import type { ToReview } from "../destinations.ts";
import { describeError, drawMeanings } from "../messages.ts";
import type { App, Screen } from "../widgets/app.ts";
import { spaced } from "../widgets/box.ts";
import { message, tell } from "../widgets/popup.ts";

const WIDEST = 108;
const GUTTER = 3;
const CHART_HEIGHTS = { least: 2, most: 8 };
/** A blank line, the chart's marks and its key. */
const AROUND_CHART = 3;
const PAGE = 10;
const REVIEW_KEYS = { leftOrRight: "step", tab: "next costly move", enter: "summary", escape: "back" };

/** Where a key takes someone who steps through `count` moves. It stops at both ends. */
function stepBy(key: string, index: number, count: number): number {
  const back = { left: 1, up: 1, wheelup: 1, pageup: PAGE, home: count }[key] ?? 0;
  const on = { right: 1, down: 1, space: 1, wheeldown: 1, pagedown: PAGE, end: count }[key] ?? 0;
  return Math.max(0, Math.min(index + on - back, count - 1));
}

/** `awaited` is how many moves the review will have, until it has them all. */
function drawMove(review: GameReview, index: number, glossary: Glossary, awaited?: number): Line[] {
  const { steps, costliest } = review;
  const heading = [
    [
      awaited
        ? span(`Judged ${steps.length} of ${awaited} moves`, "notice")
        : span(reviewTitle(review), "dim"),
    ],
    [
      span(`${reviewChart(review).noun} ${index + 1} of ${awaited ?? steps.length}`, "title"),
      span(costliest.includes(index + 1) ? "  one of the costliest" : "", "bad"),
    ],
  ];
  const facts = factsOfStep(review, index).map(([label, text]) => [span(label, "dim"), text]);
  const meanings = drawMeanings(glossary.known(wordsOfSteps(steps.slice(index, index + 1))));
  return spaced([heading, table(facts), [[span(steps[index]?.comment ?? "")]], meanings]);
}

/** A finished game, move by move. The first moves can be looked at while the rest are being judged. */
export function reviewScreen(app: App, to: ToReview): Screen {
  const { glyphs } = app;
  let shown: { review: GameReview; glossary: Glossary; awaited: number | undefined } | undefined;
  /** What stands over the screen below while there is no move to show. */
  let notice: Screen = {
    ...message(app, "Review", "Judging every move"),
    handle: ({ key }) => key === "escape" && app.close(),
  };
  let index = 0;

  function showSummary(): void {
    if (shown === undefined || shown.awaited !== undefined) return;
    const { review } = shown;
    const text = [...review.summary, ...(review.notices ?? []).map(({ message }) => message)].join("\n\n");
    tell(app, `Review of ${reviewTitle(review)}`, text, [{ label: "Step through the game" }]);
  }

  function take(review: GameReview, awaited?: number): void {
    const source = { host: to.host, view: review, whileOpen: app.whileOpen };
    if (review.steps.length > 0)
      shown = { review, awaited, glossary: shown?.glossary ?? new Glossary(source, app.refresh) };
    else if (awaited === undefined) notice = message(app, "No review", review.summary.join("\n"));
    // Whoever has begun to step through the game is not interrupted.
    if (app.top === screen && index === 0) showSummary();
    app.refresh();
  }

  const screen: Screen = {
    get isPopup() {
      return shown === undefined;
    },

    start() {
      to.review((_done, total, soFar) => take(soFar, total)).then(take, (error: unknown) => {
        [shown, notice] = [undefined, message(app, "No review", describeError(error))];
        app.refresh();
      });
    },

    draw(size) {
      if (shown === undefined) return notice.draw(size);
      const { review, glossary, awaited } = shown;
      const board = [false, true]
        .map((compact) => drawReviewBoard(review, index, { glyphs, compact }))
        .find(({ length }) => length + AROUND_CHART + CHART_HEIGHTS.least <= size.height);
      if (board === undefined) return undefined;
      const [width, left] = [Math.min(size.width, WIDEST), blockWidth(board) + GUTTER];
      const height = Math.min(size.height - board.length - AROUND_CHART, CHART_HEIGHTS.most);
      const chart = drawReviewChart(review, glyphs, { width, height, step: index });
      const facts = drawMove(review, index, glossary, awaited).flatMap((line) => wrap(line, width - left));
      return {
        width,
        lines: [...board, [], ...chart],
        boxes: [{ left, lines: facts.slice(0, board.length) }],
      };
    },

    keys: () => (shown ? REVIEW_KEYS : notice.keys()),

    handle(input) {
      if (shown === undefined) return notice.handle(input);
      const [{ key, spot, text }, { costliest, steps }] = [input, shown.review];
      const nextCostly = costliest[(costliest.indexOf(index + 1) + 1) % costliest.length];
      index = stepBy(key, index, steps.length);
      if (key === "tab" && nextCostly !== undefined) index = nextCostly - 1;
      if (key === "click" && spot?.area === "step") index = spot.index;
      if (key === "enter") showSummary();
      if (key === "escape" || text === "q") app.close();
    },
  };
  return screen;
}

/** Par's line through a word puzzle, one letter at a time, with the meanings of its words. */
export function parScreen(app: App, view: View, glossary: Glossary): Screen {
  const [{ glyphs }, steps] = [app, parSteps(view)];
  let index = 0;
  const drawStep = (step: ParStep, width: number): Line[] => [
    [span(`Par's line, step ${step.number} of ${steps.length}`, "title")],
    [...step.rack].flatMap((letter) => [span(` ${letter} `, "tile"), span(" ")]),
    [],
    ...wrap([span(step.text, "title")], width),
    [span(`${step.total} of ${steps.at(-1)?.total} points`)],
    ...drawMeanings(glossary.known(wordsOfPar([step]))).flatMap((line) => wrap(line, width)),
    [],
    ...steps
      .slice(0, step.number - 1)
      .flatMap(({ number, text }) => hang(span(`${number}. `, "dim"), [span(text, "dim")], width)),
  ];
  return {
    draw(size) {
      const step = steps[index];
      const board = [false, true]
        .map((compact) => drawBoard(drawSquares(step?.board ?? [], step && [step.play]), { glyphs, compact }))
        .find(({ length }) => length <= size.height);
      if (board === undefined) return undefined;
      const [width, left] = [Math.min(size.width, WIDEST), blockWidth(board) + GUTTER];
      // The longest step sets the height, so that the board keeps its place.
      const facts = steps.map((each) => drawStep(each, width - left));
      const height = Math.min(size.height, Math.max(board.length, ...facts.map(({ length }) => length)));
      return { width, height, lines: board, boxes: [{ left, height, lines: facts[index] }] };
    },

    keys: () => ({ leftOrRight: "step", escape: "back" }),

    handle({ key, text }) {
      index = stepBy(key === "click" || key === "enter" ? "right" : key, index, steps.length);
      if (key === "escape" || text === "q") app.close();
    },
  };
}
