import { Glossary } from "@gridplay/client";
import {
  blockWidth,
  drawReviewBoard,
  drawReviewChart,
  factsOfStep,
  type Line,
  reviewChart,
  reviewTitle,
  span,
  table,
  wordsOfSteps,
  wrap,
} from "@gridplay/commands";
import type { GameReview, Host, ReviewProgress } from "@gridplay/protocol";
import { describeError, drawMeanings } from "../messages.ts";
import { type App, Screen } from "../widgets/app.ts";
import type { Footer } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { Panel, type Size } from "../widgets/panel.ts";
import { type Button, newMessage, Popup } from "../widgets/popup.ts";
import type { Extras } from "../widgets/terminal.ts";

const WIDEST = 108;
const PROGRESS: Size = { width: 36, height: 5 };
const CHART_HEIGHTS = { least: 2, most: 8 };
/** A blank line, the chart's marks and its key. */
const AROUND_CHART = 3;
const PAGE = 10;

/** Where a key takes someone who steps through `count` moves. It stops at both ends. */
export function stepBy(key: string, index: number, count: number): number {
  const back = { left: 1, up: 1, wheelup: 1, pageup: PAGE, home: count }[key] ?? 0;
  const on = { right: 1, down: 1, space: 1, wheeldown: 1, pagedown: PAGE, end: count }[key] ?? 0;
  return Math.max(0, Math.min(index + on - back, count - 1));
}

/** A finished game, move by move. The first moves can be looked at while the rest are being judged. */
export class ReviewScreen extends Screen {
  /** Until there is a move to show. */
  override isPopup = true;
  readonly #host: Host;
  readonly #board = new Panel(this.panel);
  readonly #facts = new Panel(this.panel, { right: 0 });
  readonly #chart = new Panel(this.panel, { bottom: 0 });
  readonly #progress = this.panel
    .addFrame({})
    .setLabel([span("Review", "title")])
    .show([[span("Judging every move")]]);
  #review: GameReview | undefined;
  #glossary: Glossary | undefined;
  /** How many moves the review will have, until it has them all. */
  #awaited: number | undefined;
  #index = 0;

  constructor(app: App, review: (onProgress: ReviewProgress) => Promise<GameReview>, host: Host) {
    super(app);
    this.#host = host;
    review((_done, total, soFar) => this.#take(soFar, total)).then(
      (finished) => {
        this.#take(finished, undefined);
        if (app.top !== this) return;
        if (finished.steps.length === 0) this.#leaveWith(finished.summary.join("\n"));
        // Whoever has begun to step through the game is not interrupted.
        else if (this.#index === 0) this.#showSummary(finished);
      },
      (error: unknown) => app.top === this && this.#leaveWith(describeError(error)),
    );
  }

  update(size: Size): Extras | undefined {
    const review = this.#review;
    const { glyphs } = this.app;
    this.#progress.place(this.isPopup ? {} : undefined);
    this.panel.place(PROGRESS);
    if (review === undefined) return {};
    const width = Math.min(size.width, WIDEST);
    const board = [false, true]
      .map((compact) => drawReviewBoard(review, this.#index, { glyphs, compact }))
      .find(({ length }) => length + AROUND_CHART + CHART_HEIGHTS.least <= size.height);
    if (board === undefined) return undefined;
    const left = blockWidth(board) + 3;
    const height = Math.min(size.height - board.length - AROUND_CHART, CHART_HEIGHTS.most);
    const chart = drawReviewChart(review, glyphs, { width, height, step: this.#index });
    this.panel.place({ width, height: board.length + 1 + chart.length });
    this.#board.show(board);
    this.#facts.place({ left, height: board.length }).show(this.#drawStep(review, width - left));
    this.#chart.place({ height: chart.length }).show(chart);
    return {};
  }

  keys(): Footer {
    if (this.#review === undefined) return { escape: "back" };
    return { leftOrRight: "step", tab: "next costly move", enter: "summary", escape: "back" };
  }

  handle({ key, spot, text, isRepeat }: Input): void {
    const review = this.#review;
    if (key === "escape" || text === "q") this.close();
    if (review === undefined) return;
    if (key === "enter" && !isRepeat && this.#awaited === undefined) this.#showSummary(review);
    const { costliest, steps } = review;
    const nextCostly = costliest[(costliest.indexOf(this.#index + 1) + 1) % costliest.length];
    this.#index = stepBy(key, this.#index, steps.length);
    if (key === "tab" && nextCostly !== undefined) this.#index = nextCostly - 1;
    if (key === "click" && spot?.area === "step") this.#index = spot.index;
  }

  #leaveWith(reason: string): void {
    this.app.replace(this, newMessage(this.app, "No review", reason));
  }

  #take(review: GameReview, awaited: number | undefined): void {
    const { whileOpen, refresh } = this.app;
    this.#glossary ??= new Glossary({ host: this.#host, view: review, whileOpen }, refresh);
    this.#review = review;
    this.#awaited = awaited;
    this.isPopup = false;
    this.app.refresh();
  }

  #drawStep(review: GameReview, width: number): Line[] {
    const number = this.#index + 1;
    const facts = factsOfStep(review, this.#index).map(([label, text]) => [
      [span(label, "dim")],
      [span(text)],
    ]);
    const words = wordsOfSteps(review.steps.slice(this.#index, number));
    const judged = review.steps.length;
    const news = this.#awaited ? `Judged ${judged} of ${this.#awaited} moves` : undefined;
    return [
      ...wrap([news ? span(news, "notice") : span(reviewTitle(review), "dim")], width),
      [
        span(`${reviewChart(review).noun} ${number} of ${this.#awaited ?? judged}`, "title"),
        span(review.costliest.includes(number) ? "  one of the costliest" : "", "bad"),
      ],
      [],
      ...table(facts),
      [],
      ...wrap([span(review.steps[this.#index]?.comment ?? "")], width),
      [],
      ...drawMeanings(this.#glossary?.known(words) ?? []).flatMap((line) => wrap(line, width)),
    ];
  }

  #showSummary(review: GameReview): void {
    const { summary, notices = [] } = review;
    const lines = [
      ...summary.map((text) => span(text)),
      ...notices.map(({ message }) => span(message, "notice")),
    ];
    const body = (): Line[] => lines.flatMap((line) => [[], [line]]).slice(1);
    const buttons = (): Button[] => [{ label: "Step through the game" }];
    this.app.open(new Popup(this.app, { title: `Review of ${reviewTitle(review)}`, body, buttons }));
  }
}
