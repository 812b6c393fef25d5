import { describeRematch, factsOfStep, reviewTitle, wordsOfSteps } from "@gridplay/commands";
import { followGame, type Game, type GameReview, messageOf, type ReviewProgress } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { screensOf } from "../games.ts";
import { engine, hostAt } from "../hosts.ts";
import { type GameAddress, navigate } from "../routes.ts";
import { type Action, type BackLink, banner, button, errorCard, topBar } from "../ui/controls.ts";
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
  @property({ attribute: false }) back: BackLink | undefined;
  @state() private review: GameReview | undefined;
  /** Until every move is judged. Meanwhile the review has the first moves only. */
  @state() private progress: { readonly done: number; readonly total: number } | undefined = {
    done: 0,
    total: 0,
  };
  @state() private problem: string | undefined;
  @state() private index = 0;
  /** What a friend says of a rematch while the player is here. */
  @state() private rematch: string | undefined;
  @state() private board: ((review: GameReview, index: number) => unknown) | undefined;

  override async firstUpdated(): Promise<void> {
    document.title = "Review · Gridplay";
    try {
      const review = await this.#load((done, total, soFar) => {
        // The worker's news can come after its answer.
        if (this.progress === undefined) return;
        [this.review, this.progress] = [soFar, { done, total }];
        // A board that fails to load is asked for again below.
        if (done === 1) this.#loadBoard(soFar).catch(() => {});
      });
      [this.review, this.progress] = [review, undefined];
      await this.#loadBoard(review);
    } catch (error) {
      this.problem = messageOf(error);
    }
    await this.updateComplete;
    rescueFocus(this, "input", "h1");
    // The review is whole without this news.
    if (this.address?.hostName === "server") this.#followFriend(this.address.id).catch(() => {});
  }

  async #loadBoard({ game }: GameReview): Promise<void> {
    this.board = (await screensOf(game).review()).reviewBoard;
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
    return html`<div class="play-area">${this.board?.(review, index)}</div>
      <section class="card step">
        <div class="stepper" data-repeats>
          ${button({ label: "Previous move", icon: "back", run: () => go(index - 1) }, "bare")}
          <h2>Move ${index + 1} of ${this.progress?.total ?? count}</h2>
          ${button({ label: "Next move", icon: "next", run: () => go(index + 1) }, "bare")}
        </div>
        ${chart(review, index, go)}
        <dl class="facts">${factsOfStep(review, index).map(([label, text]) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
        <p role="status">${review.steps[index]?.comment}</p>
        ${meaningList(wordsOfSteps(review.steps.slice(index, index + 1)))}
      </section>`;
  }

  #progress(): unknown {
    const { done = 0, total = 0 } = this.progress ?? {};
    return html`<h2 id="progress">Going over the game</h2>
      <progress aria-labelledby="progress" max=${total || 1} value=${done}></progress>
      <p class="note">${total > 0 ? `${done} of ${total} moves judged` : "Starting"}</p>`;
  }

  #summary({ summary, costliest }: GameReview): unknown {
    const jump = (number: number): TemplateResult =>
      button({ label: `Move ${number}`, run: () => (this.index = number - 1) });
    return html`<h2>Skill and luck</h2>
      ${summary.map((sentence) => html`<p>${sentence}</p>`)}
      <div class="buttons">${costliest.map(jump)}</div>`;
  }

  #body(): unknown {
    const { review, problem } = this;
    if (problem !== undefined) return errorCard(problem, this.back);
    if (review === undefined || this.board === undefined)
      return html`<section class="card message">${this.#progress()}</section>`;
    return html`${review.notices?.map(({ message }) => banner(message))}${this.rematch && banner(this.rematch)}
      <div class="review">
        ${review.steps.length > 0 ? this.#step(review) : nothing}
        <section class="card summary">${this.progress ? this.#progress() : this.#summary(review)}</section>
      </div>`;
  }

  override render(): TemplateResult {
    const { address, review } = this;
    const run = address ? () => navigate({ ...address, screen: "game" }) : this.watched?.close;
    const tools: Action[] = run ? [{ label: "Back to the game", icon: "close", run }] : [];
    return html`${topBar("Review", tools, this.watched ? `As ${this.watched.player} sees it` : review && reviewTitle(review), this.back)}<main>${this.#body()}</main>`;
  }
}
