import { factsOfStep, type ReviewColumn, reviewChart, reviewTitle, wordsOfSteps } from "@gridplay/commands";
import type { GameReview, ReviewProgress } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { GameUi } from "../game/game-ui.ts";
import { loadUi } from "../games.ts";
import { engine, hostAt } from "../hosts.ts";
import { meaningList } from "../myscrabble/meanings.ts";
import { type GameAddress, navigate } from "../routes.ts";
import { type BackLink, type Buttons, banner, button, errorCard, topBar } from "../ui/controls.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";
import { setTitle } from "../ui/messages.ts";

/** A review that a spectator has asked for. */
interface WatchedReview {
  /** Whom it calls "you". */
  readonly player: string;
  review(onProgress: ReviewProgress): Promise<GameReview>;
}

/** A column for each move. A slider lies over them, so the chart is also the way to move through the game. */
function chart(review: GameReview, index: number, go: (index: number) => void): TemplateResult {
  const { topLabel, columns, seriesLabels, bestLabel } = reviewChart(review);
  const column = ({ share, best, series }: ReviewColumn, at: number): TemplateResult =>
    html`<i class="${classMap({ [`seat-${series}`]: true, here: at === index, costly: review.costliest.includes(at + 1) })}" style="--share: ${share}; --best: ${best}"></i>`;
  return html`<figure class="chart">
    <span class="note">${topLabel}</span>
    <div class="columns" style="--count: ${columns.length}">
      ${columns.map(column)}
      <input
        type="range"
        aria-label="Move"
        min="1"
        max=${columns.length}
        .value=${String(index + 1)}
        @input=${({ target }: Event) => go((target as HTMLInputElement).valueAsNumber - 1)}
      />
    </div>
    <figcaption>
      ${seriesLabels.map((label, series) => (columns.some((each) => each.series === series) ? html`<span class="key seat-${series}">${label}</span>` : nothing))}
      <span class="key best">${bestLabel}</span>
      ${review.costliest.length > 0 ? html`<span class="key costly">costliest</span>` : nothing}
    </figcaption>
  </figure>`;
}

/** A finished game, move by move. Without an `address` or `watched`, it reviews the record in `history.state`. */
@customElement("gp-review")
export class ReviewScreen extends ScreenElement {
  @property({ attribute: false }) address: GameAddress | undefined;
  @property({ attribute: false }) watched: WatchedReview | undefined;
  @property({ attribute: false }) back: BackLink | undefined;
  @state() private review: GameReview | undefined;
  /** Until every move is judged. Meanwhile the review has the first moves only. */
  @state() private progress: { done: number; total: number } | undefined = { done: 0, total: 0 };
  @state() private index = 0;
  @state() private ui: GameUi | undefined;

  override async firstUpdated(): Promise<void> {
    setTitle({ screen: "Review" });
    await this.orProblem(async () => {
      const review = await this.#load((done, total, soFar) => {
        // The worker's news can come after its answer.
        if (this.progress === undefined) return;
        [this.review, this.progress] = [soFar, { done, total }];
        // Boards that fail to load are asked for again below.
        if (done === 1) this.#loadUi(soFar).catch(() => {});
      });
      [this.review, this.progress] = [review, undefined];
      await this.#loadUi(review);
    });
    await this.updateComplete;
    rescueFocus(this, "input", "h1");
  }

  async #loadUi({ game }: GameReview): Promise<void> {
    this.ui = await loadUi(game);
  }

  async #load(onProgress: ReviewProgress): Promise<GameReview> {
    if (this.address) return (await hostAt(this.address.hostName)).review(this.address.id, onProgress);
    if (this.watched) return this.watched.review(onProgress);
    if (history.state === null)
      throw new Error('No file is open. Choose "Review a file" on the first screen.');
    return (await engine).reviewRecord(history.state, onProgress);
  }

  #step(review: GameReview): unknown {
    const { index } = this;
    const count = review.steps.length;
    const go = (next: number): void => {
      this.index = Math.min(Math.max(next, 0), count - 1);
    };
    return html`<div class="play-area">${this.ui?.drawForReview(review, index)}</div>
      <section class="card step">
        <div class="stepper" data-repeats>
          ${button({ label: "Previous move", icon: "back", run: () => go(index - 1) }, "bare")}
          <h2>Move ${index + 1} of ${this.progress?.total ?? count}</h2>
          ${button({ label: "Next move", icon: "next", run: () => go(index + 1) }, "bare")}
        </div>
        ${chart(review, index, go)}
        <dl class="facts">${factsOfStep(review, index).map(([label, text]) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
        <p role="status">${review.steps[index]?.comment}</p>
        ${meaningList(wordsOfSteps(review.steps.slice(index, index + 1)), review)}
      </section>`;
  }

  #progress(): unknown {
    const { done = 0, total = 0 } = this.progress ?? {};
    return html`<h2 id="progress">Going over the game</h2>
      <progress aria-labelledby="progress" max=${total || 1} value=${done}></progress>
      <p class="note">${total > 0 ? `${done} of ${total} moves judged` : "Starting"}</p>`;
  }

  #summary({ summary, costliest }: GameReview): unknown {
    const go = (number: number): void => {
      this.index = number - 1;
      // On a phone these buttons are a screen below the comment.
      this.querySelector("input")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    const jump = (number: number): unknown => button({ label: `Move ${number}`, run: () => go(number) });
    return html`<h2>Skill and luck</h2>
      ${summary.map((sentence) => html`<p>${sentence}</p>`)}
      <div class="buttons">${costliest.map(jump)}</div>`;
  }

  #body(): unknown {
    const { review, problem } = this;
    if (problem !== undefined) return errorCard(problem, this.back);
    if (review === undefined || this.ui === undefined)
      return html`<section class="card message">${this.#progress()}</section>`;
    return html`${review.notices?.map(({ message }) => banner(message))}
      <div class="review">
        ${review.steps.length > 0 ? this.#step(review) : nothing}
        <section class="card summary">${this.progress ? this.#progress() : this.#summary(review)}</section>
      </div>`;
  }

  override render(): TemplateResult {
    const { address, review } = this;
    const run = address
      ? () => navigate({ ...address, screen: "game" })
      : this.watched && (() => history.back());
    const tools: Buttons = [run && { label: "Back to the game", icon: "close", run }];
    return html`${topBar("Review", tools, this.watched ? `As ${this.watched.player} sees it` : review && reviewTitle(review), this.back)}<main>${this.#body()}</main>`;
  }
}
