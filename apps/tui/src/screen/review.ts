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
  reviewChart,
  reviewTitle,
  span,
  table,
  wordsOfPar,
  wordsOfSteps,
  wrap,
} from "@gridplay/commands";
import type { GameReview } from "@gridplay/protocol";
import type { ToReview } from "../destinations.ts";
import { describeError, drawMeanings } from "../messages.ts";
import { type App, Screen } from "../widgets/app.ts";
import { type Box, drawFrame, FRAME, type Size, spaced } from "../widgets/box.ts";
import type { Footer } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { tell } from "../widgets/popup.ts";

const WIDEST = 108;
const GUTTER = 3;
const CHART_HEIGHTS = { least: 2, most: 8 };
/** A blank line, the chart's marks and its key. */
const AROUND_CHART = 3;
const PAGE = 10;

/** Where a key takes someone who steps through `count` moves. It stops at both ends. */
function stepBy(key: string, index: number, count: number): number {
  const back = { left: 1, up: 1, wheelup: 1, pageup: PAGE, home: count }[key] ?? 0;
  const on = { right: 1, down: 1, space: 1, wheeldown: 1, pagedown: PAGE, end: count }[key] ?? 0;
  return Math.max(0, Math.min(index + on - back, count - 1));
}

/** A finished game, move by move. The first moves can be looked at while the rest are being judged. */
export class ReviewScreen extends Screen {
  /** Until there is a move to show. */
  override isPopup = true;
  /** What it says until then. */
  #message = "Judging every move";
  #review: GameReview | undefined;
  #glossary: Glossary | undefined;
  /** How many moves the review will have, until it has them all. */
  #awaited: number | undefined;
  #index = 0;

  constructor(app: App, { host, review }: Omit<ToReview, "kind">) {
    super(app);
    const take = (soFar: GameReview, awaited?: number): void => {
      if (soFar.steps.length > 0) [this.#review, this.#awaited, this.isPopup] = [soFar, awaited, false];
      else if (awaited === undefined) this.#message = soFar.summary.join(" ");
      this.#glossary ??= new Glossary({ host, view: soFar, whileOpen: app.whileOpen }, app.refresh);
      // Whoever has begun to step through the game is not interrupted.
      if (app.top === this && this.#index === 0) this.#showSummary();
      app.refresh();
    };
    review((_done, total, soFar) => take(soFar, total)).then(take, (error: unknown) => {
      [this.#review, this.#message, this.isPopup] = [undefined, describeError(error), true];
      app.refresh();
    });
  }

  draw(size: Size): Box | undefined {
    const [review, { glyphs }] = [this.#review, this.app];
    const width = Math.min(size.width, WIDEST);
    if (review === undefined) {
      const lines = wrap([span(this.#message)], width - FRAME.width);
      return drawFrame("Review", { width: blockWidth(lines), height: lines.length, lines });
    }
    const board = [false, true]
      .map((compact) => drawReviewBoard(review, this.#index, { glyphs, compact }))
      .find(({ length }) => length + AROUND_CHART + CHART_HEIGHTS.least <= size.height);
    if (board === undefined) return undefined;
    const left = blockWidth(board) + GUTTER;
    const height = Math.min(size.height - board.length - AROUND_CHART, CHART_HEIGHTS.most);
    const chart = drawReviewChart(review, glyphs, { width, height, step: this.#index });
    const facts = this.#drawFacts(review).flatMap((line) => wrap(line, width - left));
    return { width, lines: [...board, [], ...chart], boxes: [{ left, lines: facts.slice(0, board.length) }] };
  }

  keys(): Footer {
    if (this.#review === undefined) return { escape: "back" };
    return { leftOrRight: "step", tab: "next costly move", enter: "summary", escape: "back" };
  }

  handle({ key, spot, text }: Input): void {
    if (key === "escape" || text === "q" || (key === "enter" && !this.#review)) this.close();
    if (key === "enter") this.#showSummary();
    const { costliest = [], steps = [] } = this.#review ?? {};
    const nextCostly = costliest[(costliest.indexOf(this.#index + 1) + 1) % costliest.length];
    this.#index = stepBy(key, this.#index, steps.length);
    if (key === "tab" && nextCostly !== undefined) this.#index = nextCostly - 1;
    if (key === "click" && spot?.area === "step") this.#index = spot.index;
  }

  #drawFacts(review: GameReview): Line[] {
    const { steps, costliest } = review;
    const [number, awaited] = [this.#index + 1, this.#awaited];
    const facts = factsOfStep(review, this.#index).map(([label, text]) => [
      [span(label, "dim")],
      [span(text)],
    ]);
    const words = wordsOfSteps(steps.slice(this.#index, number));
    const heading = [
      [
        awaited
          ? span(`Judged ${steps.length} of ${awaited} moves`, "notice")
          : span(reviewTitle(review), "dim"),
      ],
      [
        span(`${reviewChart(review).noun} ${number} of ${awaited ?? steps.length}`, "title"),
        span(costliest.includes(number) ? "  one of the costliest" : "", "bad"),
      ],
    ];
    const comment = [[span(steps[this.#index]?.comment ?? "")]];
    return spaced([heading, table(facts), comment, drawMeanings(this.#glossary?.known(words) ?? [])]);
  }

  /** It waits for the last move to be judged. */
  #showSummary(): void {
    const review = this.#review;
    if (review === undefined || this.#awaited !== undefined) return;
    const paragraphs = [...review.summary, ...(review.notices ?? []).map(({ message }) => message)];
    tell(this.app, `Review of ${reviewTitle(review)}`, paragraphs.join("\n\n"), [
      { label: "Step through the game" },
    ]);
  }
}

/** Par's line through a word puzzle, one letter at a time, with the meanings of its words. */
export class ParScreen extends Screen {
  readonly #steps: readonly ParStep[];
  readonly #glossary: Glossary;
  #index = 0;

  constructor(app: App, steps: readonly ParStep[], glossary: Glossary) {
    super(app);
    this.#steps = steps;
    this.#glossary = glossary;
  }

  draw(size: Size): Box | undefined {
    const [step, { glyphs }] = [this.#steps[this.#index], this.app];
    const board = [false, true]
      .map((compact) => drawBoard(drawSquares(step?.board ?? [], step && [step.play]), { glyphs, compact }))
      .find(({ length }) => length <= size.height);
    if (board === undefined) return undefined;
    const [width, left] = [Math.min(size.width, WIDEST), blockWidth(board) + GUTTER];
    // The longest step sets the height, so that the board keeps its place.
    const facts = this.#steps.map((each) => this.#drawFacts(each, width - left));
    const height = Math.min(size.height, Math.max(board.length, ...facts.map(({ length }) => length)));
    return { width, height, lines: board, boxes: [{ left, height, lines: facts[this.#index] }] };
  }

  keys(): Footer {
    return { leftOrRight: "step", escape: "back" };
  }

  handle({ key, text }: Input): void {
    if (key === "escape" || text === "q") this.close();
    this.#index = stepBy(key === "click" || key === "enter" ? "right" : key, this.#index, this.#steps.length);
  }

  /** The step, its words' meanings, and below them the steps so far. */
  #drawFacts(step: ParStep, width: number): Line[] {
    const steps = this.#steps;
    const meanings = drawMeanings(this.#glossary.known(wordsOfPar([step])));
    const earlier = steps.slice(0, step.number - 1);
    return [
      [span(`Par's line, step ${step.number} of ${steps.length}`, "title")],
      [...step.rack].flatMap((letter) => [span(` ${letter} `, "tile"), span(" ")]),
      [],
      [span(step.text, "title")],
      [span(`${step.total} of ${steps.at(-1)?.total} points`)],
      ...meanings,
      [],
      ...earlier.flatMap(({ number, text }) => hang(span(`${number}. `, "dim"), [span(text, "dim")], width)),
    ].flatMap((line) => wrap(line, width));
  }
}
