import { describeRematch, factsOfStep, reviewTitle, wordsOfSteps } from "@gridplay/commands";
import { followGame, type Game, type GameReview, messageOf, type ReviewProgress } from "@gridplay/host";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { screensOf } from "../games.ts";
import { engine, hostAt } from "../hosts.ts";
import { type GameAddress, navigate } from "../routes.ts";
import { type Action, banner, button, deadEnd, topBar, type WayBack } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { meaningList } from "../ui/meanings.ts";
import { chart } from "./chart.ts";

/** A review that a spectator has asked for. */
interface WatchedReview {
  /** Whom it calls "you". */
  readonly player: string;
  review(onProgress: ReviewProgress): Promise<GameReview>;
  close(): void;
}

/** A finished game, move by move. Unless it has an address or is watched, it is the file's that came with the page's history. */
@customElement("gp-review")
export class ReviewScreen extends PageElement {
  @property({ attribute: false }) address: GameAddress | undefined;
  @property({ attribute: false }) watched: WatchedReview | undefined;
  @property({ attribute: false }) back: WayBack | undefined;
  @state() private review: GameReview | undefined;
  @state() private progress = { done: 0, total: 0 };
  @state() private problem: string | undefined;
  @state() private index = 0;
  /** What a friend says of a rematch while the player is here. */
  @state() private rematch: string | undefined;
  #board: ((review: GameReview, index: number) => unknown) | undefined;

  override async firstUpdated(): Promise<void> {
    document.title = "Review · Gridplay";
    try {
      const review = await this.#load((done, total) => (this.progress = { done, total }));
      this.#board = (await screensOf(review.game).review()).reviewBoard;
      this.review = review;
    } catch (error) {
      this.problem = messageOf(error);
    }
    await this.updateComplete;
    rescueFocus(this, "input", "h1");
    // The review is whole without this news.
    if (this.address?.hostName === "server") this.#followFriend(this.address.id).catch(() => {});
  }

  async #followFriend(id: string): Promise<void> {
    const host = await hostAt("server");
    const onUpdate = ({ view }: Game): void => {
      this.rematch = describeRematch(view);
    };
    const game = await host.open(id);
    onUpdate(game);
    await followGame(host, game, { onUpdate, onConnection() {}, onLost() {} }, this.whileShown);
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
    return html`<div class="table">${this.#board?.(review, index)}</div>
      <section class="card step">
        <div class="stepper" data-repeats>
          ${button({ label: "Previous move", icon: "back", run: () => go(index - 1) }, "bare")}
          <h2>Move ${index + 1} of ${count}</h2>
          ${button({ label: "Next move", icon: "next", run: () => go(index + 1) }, "bare")}
        </div>
        ${chart(review, index, go)}
        <dl class="facts">${factsOfStep(review, index).map(([label, text]) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
        <p role="status">${review.steps[index]?.comment}</p>
        ${meaningList(wordsOfSteps(review.steps.slice(index, index + 1)))}
      </section>`;
  }

  #body(): unknown {
    const { review, problem, progress } = this;
    if (problem !== undefined) return deadEnd(problem, this.back);
    if (review === undefined) {
      return html`<section class="card message">
        <h2 id="progress">Going over the game</h2>
        <progress aria-labelledby="progress" max=${progress.total || 1} value=${progress.done}></progress>
        <p class="note">${progress.total > 0 ? `${progress.done} of ${progress.total} moves judged` : "Starting"}</p>
      </section>`;
    }
    const jump = (number: number): TemplateResult =>
      button({ label: `Move ${number}`, run: () => (this.index = number - 1) });
    return html`${review.notices?.map(({ message }) => banner(message))}${this.rematch && banner(this.rematch)}
      <div class="review">
        ${review.steps.length > 0 ? this.#step(review) : nothing}
        <section class="card summary">
          <h2>Skill and luck</h2>
          ${review.summary.map((sentence) => html`<p>${sentence}</p>`)}
          <div class="buttons">${review.costliest.map(jump)}</div>
        </section>
      </div>`;
  }

  override render(): TemplateResult {
    const { address, review } = this;
    const run = address ? () => navigate({ ...address, screen: "game" }) : this.watched?.close;
    const tools: Action[] = run ? [{ label: "Back to the game", icon: "close", run }] : [];
    return html`${topBar("Review", tools, this.watched ? `As ${this.watched.player} sees it` : review && reviewTitle(review), this.back)}<main>${this.#body()}</main>`;
  }
}
