import {
  loadProgress,
  type ProgressSheet,
  progressSheet,
  type RecordTable,
  type TrendChart,
} from "@gridplay/commands";
import { calculateScore, counted } from "@gridplay/core";
import type { ProgressReport } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { engine, followProgress, hasPlayedOnline, hostAt } from "../hosts.ts";
import { ENGLISH, tile } from "../myscrabble/tiles.ts";
import { formatRoute } from "../routes.ts";
import { errorCard, topBar } from "../ui/controls.ts";
import { ScreenElement } from "../ui/element.ts";
import { capitalised } from "../ui/messages.ts";

function record({ title, rows }: RecordTable): TemplateResult {
  const row = ({ opponent, text, share }: RecordTable["rows"][number]): TemplateResult => html`<tr>
    <th scope="row">${capitalised(opponent)}</th>
    <td class="seat-0"><span class="bar" style="--share: ${share}"></span><b>${text}</b></td>
  </tr>`;
  return html`<section class="card"><h3>${title}: wins and losses</h3><table class="bars">${rows.map(row)}</table></section>`;
}

function chart({ title, top, columns, caption, summary }: TrendChart): TemplateResult {
  const column = ({ share, label }: TrendChart["columns"][number]): TemplateResult =>
    html`<li title=${label} style="--share: ${share}"><span class="unseen">${label}</span></li>`;
  const plot = html`<span class="note" aria-hidden="true">${top}</span><ol class="trend">${columns.map(column)}</ol>`;
  return html`<section class="card">
    <h3>${title}</h3>
    <p>${summary}</p>
    <figure>
      ${columns.length > 1 ? plot : nothing}
      <figcaption class="note">${caption}</figcaption>
    </figure>
  </section>`;
}

/** A word from another list does not bring its tiles, so it is shown without their values. */
function bestWords(words: ProgressSheet["bestWords"]): unknown {
  const line = ({ word, score, grammar, meaning }: (typeof words)[number]): TemplateResult => html`<li>
    <span class="tiles" role="img" aria-label=${word}>${[...word].map((letter) => tile(letter, calculateScore(word) === score ? ENGLISH : undefined))}</span>
    <b>${counted(score, "point")}</b>
    <p class="note">${grammar && html`<i>${grammar}</i> `}${meaning}</p>
  </li>`;
  if (words.length === 0) return nothing;
  return html`<section class="card"><h3>Your best words</h3><ol class="best-words">${words.map(line)}</ol></section>`;
}

function figures(heading: string, progress: ProgressReport | undefined): unknown {
  if (!progress?.games) return nothing;
  const sheet = progressSheet(progress);
  return html`<h2>${heading}: ${counted(progress.games, "game")}</h2>
    <div class="figures">${sheet.records.map(record)}${sheet.charts.map(chart)}${bestWords(sheet.bestWords)}</div>`;
}

/** The streak, and the player's games in figures: those of this browser, and below them those on the server. */
@customElement("gp-progress")
export class ProgressScreen extends ScreenElement {
  @state() private here: ProgressReport | undefined;
  @state() private online: ProgressReport | undefined;

  override firstUpdated(): void {
    this.introduce("Progress");
    followProgress(() => this.#load(), this.whileShown);
  }

  async #load(): Promise<void> {
    this.here = await this.orProblem(async () => loadProgress(await engine));
    if (this.here) this.problem = undefined;
    if (!hasPlayedOnline()) return;
    // If the server is away, the first screen says so.
    this.online = await hostAt("server")
      .then(loadProgress)
      .catch(() => undefined);
  }

  #body(here: ProgressReport): TemplateResult {
    const { whenEmpty, today } = progressSheet(here);
    const isNew = whenEmpty !== undefined && !this.online?.games;
    return html`<section class="result">
        ${isNew ? nothing : html`<span class="streak" aria-hidden="true">${here.streak.days}</span>`}
        <div><h2>${isNew ? "Nothing here yet" : "Daily streak"}</h2><p>${isNew ? whenEmpty : today.remark}</p></div>
        <div class="buttons"><a class="button primary" href=${formatRoute({ screen: "daily" })}>Today's puzzles</a></div>
      </section>
      ${figures("In this browser", here)}${figures("Online", this.online)}`;
  }

  override render(): TemplateResult {
    const { here, problem } = this;
    return html`${topBar("Progress")}
      <main class="home progress" aria-busy=${here === undefined && problem === undefined}>
        ${problem === undefined ? here && this.#body(here) : errorCard(problem)}
      </main>`;
  }
}
