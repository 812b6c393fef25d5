import { describePuzzles, openPuzzle, type PuzzleEntry, readDay, today } from "@gridplay/commands";
import { addDays, type PlayerProgress } from "@gridplay/core";
import { messageOf } from "@gridplay/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { PROGRESS } from "../game/buttons.ts";
import { CARDS } from "../games.ts";
import { engine, followProgress, showGame } from "../hosts.ts";
import { formatRoute, navigate } from "../routes.ts";
import { banner, button, topBar } from "../ui/controls.ts";
import { waitFor } from "../ui/dialog.ts";
import { ScreenElement } from "../ui/element.ts";
import { showError } from "../ui/messages.ts";

/** The two puzzles of a day. It stays on that day past midnight, so that no card changes while the player looks at it. */
@customElement("gp-daily")
export class DailyScreen extends ScreenElement {
  /** As it was typed, picked or named in the address. */
  @property({ attribute: false }) day: string | null | undefined;
  @state() private shown: PlayerProgress | undefined;

  override firstUpdated(): void {
    this.introduce("Daily puzzles");
    followProgress(() => this.#show(this.day || today()), this.whileShown);
  }

  async #show(day: string): Promise<void> {
    this.day = day;
    try {
      const progress = await (await engine).progress(readDay(day));
      if (this.day === day) [this.shown, this.problem] = [progress, undefined];
    } catch (error) {
      if (this.day === day) this.problem = messageOf(error);
    }
  }

  /** The address keeps an earlier day for Back and Reload. */
  #goTo(day: string): Promise<void> {
    history.replaceState(null, "", formatRoute({ screen: "daily", day: day === today() ? null : day }));
    return this.#show(day);
  }

  #card({ game, title, status, action }: PuzzleEntry, day: string): TemplateResult {
    const open = async (): Promise<void> => {
      const opening = openPuzzle(await engine, game, day);
      const puzzle = await waitFor("Setting the puzzle…", opening);
      if (puzzle) showGame("local", puzzle.id);
      // The try begins even if the player does not wait for it.
      else opening.then(() => this.#show(this.day || day), showError);
    };
    return html`<section class="card game-card" aria-labelledby=${game}>
      ${CARDS[game].picture}
      <div class="game-card-body intro">
        <div><h2 id=${game}>${title}</h2><p>${status}</p></div>
        ${button({ label: action, run: open }, action === "Look back" ? "plain" : "primary")}
      </div>
    </section>`;
  }

  #days(): TemplateResult {
    const day = this.shown?.today ?? today();
    const pick = ({ target }: Event): unknown => {
      const { value } = target as HTMLInputElement;
      return value && this.#goTo(value);
    };
    const isToday = (this.day || day) === today();
    return html`<div class="days" data-repeats>
      ${button({ label: "The day before", icon: "back", run: () => this.#goTo(addDays(day, -1)) }, "bare")}
      <input type="date" aria-label="Day" required max=${today()} .value=${this.day || day} @change=${pick} />
      ${button({ label: "The day after", icon: "next", disabled: isToday, run: () => this.#goTo(day < today() ? addDays(day, 1) : today()) }, "bare")}
      ${button({ label: "Today", disabled: isToday, run: () => this.#goTo(today()) }, "quiet")}
    </div>`;
  }

  #puzzles(progress: PlayerProgress): TemplateResult {
    const { puzzles, remark } = describePuzzles(progress);
    return html`<div class="game-cards">${puzzles.map((puzzle) => this.#card(puzzle, progress.today))}</div>
      <p role="status">${remark}</p>`;
  }

  override render(): TemplateResult {
    const { shown, problem } = this;
    return html`${topBar("Daily puzzles", [PROGRESS], "The same for everyone, each day")}
      <main class="home daily" aria-busy=${shown === undefined && problem === undefined}>
        ${this.#days()}
        ${problem === undefined ? shown && this.#puzzles(shown) : banner(problem)}
        <div class="extras">${button({ label: "A puzzle from my words", icon: "plus", run: () => navigate({ screen: "maker" }) }, "quiet")}</div>
      </main>`;
  }

  override updated(): void {
    // The button that led to today is disabled there, and loses the focus.
    if (document.activeElement?.matches(":disabled")) this.querySelector("input")?.focus();
  }
}
