import { factsOfStep, GAME_TITLES } from "@gridplay/commands";
import { type BattleshipSettings, formatCell, type MapCell, statusesOf } from "@gridplay/core";
import {
  type GameReview,
  type LetterStep,
  messageOf,
  type ReviewProgress,
  type ShotStep,
} from "@gridplay/host";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { chartBoard } from "../battleship/sea.ts";
import { engine, hostAt } from "../hosts.ts";
import { letterBoard } from "../myscrabble/tiles.ts";
import { type GameAddress, navigate } from "../routes.ts";
import { type Action, banner, button, deadEnd, topBar } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { reviewChart } from "./chart.ts";

function shotBoard({ grid, odds, best, shot }: ShotStep, settings: BattleshipSettings): TemplateResult {
  const cells = statusesOf(grid).map((status, cell): MapCell => {
    const name = formatCell(cell, settings);
    const struck = status === "waterHit" || status === "shipHit" || status === "shipDestroyed";
    return { cell, name, status, struck, ship: undefined, latest: name === shot.at };
  });
  return html`<gp-grid class="sea" .board=${chartBoard("The odds before this shot", cells, settings, { odds, best: best.at })}></gp-grid>
    <p class="note">Each cell's chance of a hit, in percent. The square marks the shot, and the circle the best one.</p>`;
}

function letterStepBoard({ board, play, best }: LetterStep): TemplateResult {
  return html`<gp-grid class="felt" .board=${letterBoard(board, { lit: play, chosen: best })}></gp-grid>
    <p class="note">The dashed tile is the move, and the ring marks the best square.</p>`;
}

/** A finished game, move by move. Without an address, it is the file's that came with the page's history. */
@customElement("gp-review")
export class ReviewScreen extends PageElement {
  @property({ attribute: false }) address: GameAddress | undefined;
  @state() private review: GameReview | undefined;
  @state() private progress = { done: 0, total: 0 };
  @state() private problem: string | undefined;
  @state() private index = 0;

  override async firstUpdated(): Promise<void> {
    document.title = "Review · Gridplay";
    try {
      this.review = await this.#load((done, total) => {
        this.progress = { done, total };
      });
    } catch (error) {
      this.problem = messageOf(error);
    }
    await this.updateComplete;
    rescueFocus(this, "input", "h1");
  }

  async #load(onProgress: ReviewProgress): Promise<GameReview> {
    if (this.address) return (await hostAt(this.address.place)).review(this.address.id, onProgress);
    if (history.state === null)
      throw new Error('No file is open. Choose "Review a file" on the first screen.');
    return engine.reviewRecord(history.state, onProgress);
  }

  #step(review: GameReview): unknown {
    const { index } = this;
    const count = review.steps.length;
    const go = (next: number): void => {
      this.index = Math.min(Math.max(next, 0), count - 1);
    };
    const [shot, letter] =
      review.game === "battleship" ? [review.steps[index], undefined] : [undefined, review.steps[index]];
    return html`<div class="table">
        ${shot && review.game === "battleship" ? shotBoard(shot, review.settings) : letter && letterStepBoard(letter)}
      </div>
      <section class="card step">
        <div class="stepper" data-repeats>
          ${button({ label: "Previous move", icon: "back", run: () => go(index - 1) }, "bare")}
          <h2>Move ${index + 1} of ${count}</h2>
          ${button({ label: "Next move", icon: "next", run: () => go(index + 1) }, "bare")}
        </div>
        ${reviewChart(review, index, go)}
        <dl class="facts">${factsOfStep(review, index).map(([label, text]) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
        <p role="status">${review.steps[index]?.comment}</p>
      </section>`;
  }

  #body(): unknown {
    const { review, problem, progress } = this;
    if (problem !== undefined) return deadEnd(problem);
    if (review === undefined) {
      return html`<section class="card message">
        <h2 id="progress">Going over the game</h2>
        <progress aria-labelledby="progress" max=${progress.total || 1} value=${progress.done}></progress>
        <p class="note">${progress.total > 0 ? `${progress.done} of ${progress.total} moves judged` : "Starting"}</p>
      </section>`;
    }
    const jump = (number: number): TemplateResult =>
      button({
        label: `Move ${number}`,
        run: () => {
          this.index = number - 1;
        },
      });
    return html`${review.notices?.map(({ message }) => banner(message))}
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
    const tools: Action[] = address
      ? [{ label: "Back to the game", icon: "close", run: () => navigate({ ...address, screen: "game" }) }]
      : [];
    return html`${topBar("Review", tools, review && GAME_TITLES[review.game])}<main>${this.#body()}</main>`;
  }
}
