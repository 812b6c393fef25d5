import {
  describePuzzles,
  openPuzzle,
  type PuzzleEntry,
  type PuzzlesToday,
  readDay,
  today,
} from "@gridplay/commands";
import { addDays } from "@gridplay/core";
import { messageOf } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { CARDS } from "../games.ts";
import { engine, showGame } from "../hosts.ts";
import { HAS_SEEN_PUZZLES, remember } from "../preferences.ts";
import { navigate } from "../routes.ts";
import { type ButtonSpec, banner, button, topBar } from "../ui/controls.ts";
import { waitFor } from "../ui/dialog.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";

const ACTIONS: Record<PuzzleEntry["state"], string> = {
  new: "Play",
  started: "Continue",
  ended: "Look back",
};
const TO_PROGRESS: ButtonSpec = {
  label: "Progress",
  icon: "review",
  run: () => navigate({ screen: "progress" }),
};
const FOR_FUN = "An earlier day is just for fun. Only the first try on a puzzle's own day counts.";

/** The two puzzles of today, or of an earlier day. */
@customElement("gp-daily")
export class DailyScreen extends ScreenElement {
  /** As it was typed or picked; empty for today, whichever day that is by now. */
  @state() private chosen = "";
  @state() private shown: (PuzzlesToday & { readonly day: string }) | undefined;

  override firstUpdated(): void {
    document.title = "Daily puzzles · Gridplay";
    remember(HAS_SEEN_PUZZLES, "yes");
    rescueFocus(this, "h1");
    // Midnight may have passed meanwhile.
    this.listen("focus", () => this.#show(this.chosen));
    void this.#show("");
  }

  async #show(chosen: string): Promise<void> {
    const wanted = chosen === today() ? "" : chosen;
    this.chosen = wanted;
    try {
      const day = readDay(wanted);
      const puzzles = describePuzzles(await (await engine).progress(day));
      if (this.chosen === wanted) [this.shown, this.problem] = [{ ...puzzles, day }, undefined];
    } catch (error) {
      if (this.chosen === wanted) this.problem = messageOf(error);
    }
  }

  #card({ game, title, state, status }: PuzzleEntry): TemplateResult {
    const open = async (): Promise<void> => {
      const puzzle = await waitFor(
        "Setting the puzzle…",
        openPuzzle(await engine, game, readDay(this.chosen)),
      );
      if (puzzle) showGame("local", puzzle.id);
    };
    return html`<section class="card game-card" aria-labelledby=${game}>
      ${CARDS[game].picture}
      <div class="game-card-body intro">
        <div><h2 id=${game}>${title}</h2><p>${status}</p></div>
        ${button({ label: ACTIONS[state], run: open }, state === "ended" ? "plain" : "primary")}
      </div>
    </section>`;
  }

  #days(): TemplateResult {
    const day = this.shown?.day ?? today();
    const pick = ({ target }: Event): unknown => {
      const { value } = target as HTMLInputElement;
      return value && this.#show(value);
    };
    return html`<div class="days" data-repeats>
      ${button({ label: "The day before", icon: "back", run: () => this.#show(addDays(day, -1)) }, "bare")}
      <input type="date" aria-label="Day" required max=${today()} .value=${this.chosen || today()} @change=${pick} />
      ${button({ label: "The day after", icon: "next", disabled: this.chosen === "", run: () => this.#show(day < today() ? addDays(day, 1) : "") }, "bare")}
    </div>`;
  }

  override render(): TemplateResult {
    const { shown, problem } = this;
    return html`${topBar("Daily puzzles", [TO_PROGRESS], "The same for everyone, each day")}
      <main class="home daily" aria-busy=${shown === undefined && problem === undefined}>
        ${this.#days()}
        ${problem === undefined ? nothing : banner(problem)}
        ${
          shown && problem === undefined
            ? html`<div class="game-cards">${shown.puzzles.map((puzzle) => this.#card(puzzle))}</div>
              <p role="status">${this.chosen === "" ? shown.streak : FOR_FUN}</p>`
            : nothing
        }
      </main>`;
  }

  override updated(): void {
    // The button that led to today is disabled there, and loses the focus.
    if (document.activeElement?.matches(":disabled")) this.querySelector("input")?.focus();
  }
}
