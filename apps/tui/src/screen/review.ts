import {
  blockWidth,
  drawBar,
  drawReviewBoard,
  drawReviewChart,
  factsOfStep,
  fit,
  type Line,
  sideBySide,
  span,
  table,
  wrap,
} from "@gridplay/commands";
import type { GameReview, ReviewProgress } from "@gridplay/host";
import { describeError } from "../errands.ts";
import { drawBox, type KeyHint, marginFor, overlay, shifted } from "./chrome.ts";
import type { Input } from "./input.ts";
import { Popup, tell } from "./popup.ts";
import type { Scene, Stage } from "./stage.ts";
import type { Frame, Size } from "./terminal.ts";

const WIDEST = 108;
const PROGRESS_WIDTH = 30;
const CHART_HEIGHTS = { least: 2, most: 8 };
/** A blank line, the chart's marks and its key. */
const AROUND_CHART = 3;

/** A finished game, move by move. It shows its progress until every move is judged. */
export class ReviewScene implements Scene {
  readonly #stage: Stage;
  #review: GameReview | undefined;
  #progress = { done: 0, total: 0 };
  #index = 0;

  constructor(stage: Stage, review: (onProgress: ReviewProgress) => Promise<GameReview>) {
    this.#stage = stage;
    const onProgress: ReviewProgress = (done, total) => {
      this.#progress = { done, total };
      stage.refresh();
    };
    review(onProgress).then(
      (finished) => {
        this.#review = finished;
        if (stage.top === this) this.#showSummary(finished);
      },
      (error: unknown) => {
        if (stage.top === this)
          tell(stage, "No review", describeError(error), [{ label: "Back", press: () => stage.close(this) }]);
      },
    );
  }

  draw(size: Size, under: () => Frame | undefined): Frame | undefined {
    const review = this.#review;
    const { glyphs } = this.#stage;
    if (review === undefined || review.steps.length === 0) {
      const { done, total } = this.#progress;
      const count = review
        ? "There is no move to review."
        : total > 0
          ? `Judging move ${done} of ${total}`
          : "Judging every move";
      const box = drawBox(
        "Review",
        [[span(count)], drawBar(done / (total || 1), PROGRESS_WIDTH, "seat0", glyphs)],
        "",
        glyphs,
      );
      return { lines: overlay(under()?.lines ?? [], box, size) };
    }
    const width = Math.min(size.width, WIDEST);
    const board = [false, true]
      .map((compact) => drawReviewBoard(review, this.#index, { glyphs, compact }))
      .find(({ length }) => length + AROUND_CHART + CHART_HEIGHTS.least <= size.height);
    if (board === undefined) return undefined;
    const panel = this.#drawStep(review, width - blockWidth(board) - 3).slice(0, board.length);
    const height = Math.min(size.height - board.length - AROUND_CHART, CHART_HEIGHTS.most);
    const lines = [
      ...sideBySide([board, panel], 3),
      [],
      ...drawReviewChart(review, glyphs, { width, height, step: this.#index }),
    ];
    return { lines: shifted(lines, marginFor(width, size.width), marginFor(lines.length, size.height)) };
  }

  keys(): KeyHint[] {
    if (this.#review === undefined) return [["Esc", "back"]];
    return [
      ["Left/Right", "step"],
      ["Tab", "next costly move"],
      ["Enter", "summary"],
      ["Esc", "back"],
    ];
  }

  handle({ key, spot, text, isRepeat }: Input): void {
    const review = this.#review;
    if (key === "escape" || text === "q") this.#stage.close(this);
    if (review === undefined) return;
    if (key === "enter" && !isRepeat) this.#showSummary(review);
    const { costliest, steps } = review;
    const nextCostly = costliest[(costliest.indexOf(this.#index + 1) + 1) % costliest.length];
    const step = {
      left: -1,
      up: -1,
      wheelup: -1,
      right: 1,
      down: 1,
      space: 1,
      wheeldown: 1,
      pageup: -10,
      pagedown: 10,
      home: -steps.length,
      end: steps.length,
    }[key];
    if (step !== undefined) this.#index = Math.max(0, Math.min(this.#index + step, steps.length - 1));
    if (key === "tab" && nextCostly !== undefined) this.#index = nextCostly - 1;
    if (key === "click" && spot?.area === "step") this.#index = spot.index;
  }

  #drawStep(review: GameReview, width: number): Line[] {
    const number = this.#index + 1;
    const noun = review.game === "battleship" ? "Shot" : "Move";
    const facts = factsOfStep(review, this.#index).map(([label, text]) => [
      [span(label, "dim")],
      [span(text)],
    ]);
    return [
      [
        span(`${noun} ${number} of ${review.steps.length}`, "title"),
        span(review.costliest.includes(number) ? "  one of the costliest" : "", "bad"),
      ],
      [],
      ...table(facts).map((line) => fit(line, width)),
      [],
      ...wrap([span(review.steps[this.#index]?.comment ?? "")], width),
    ];
  }

  #showSummary({ summary, notices = [] }: GameReview): void {
    const lines = [
      ...summary.map((text) => span(text)),
      ...notices.map(({ message }) => span(message, "notice")),
    ];
    const body = (): Line[] => lines.flatMap((line) => [[], [line]]).slice(1);
    this.#stage.open(
      new Popup(this.#stage, { title: "Review", body, buttons: [{ label: "Step through the game" }] }),
    );
  }
}
