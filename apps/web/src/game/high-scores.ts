import { formatDay, tablesFor } from "@gridplay/commands";
import {
  describeCategory,
  formatDuration,
  formatPercent,
  type HighScore,
  RANKINGS,
  type Ranking,
  type ScoreTable,
  type View,
} from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { engine } from "../hosts.ts";
import { radioGroup } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { capitalised } from "../ui/messages.ts";

const HEADINGS = ["Rank", "Time", "Shots", "Accuracy", "Date"];

function row({ time, shots, accuracy, won, date }: HighScore, index: number): TemplateResult {
  return html`<tr>
    <th scope="row"><span class="rank">${index + 1}</span>${won ? "" : " lost"}</th>
    <td>${formatDuration(time)}</td><td>${shots}</td><td>${formatPercent(accuracy, 1)}</td><td>${formatDay(date)}</td>
  </tr>`;
}

function category({ settings, scores }: ScoreTable): TemplateResult {
  const table = html`<table class="scores">
    <thead><tr>${HEADINGS.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${scores.map(row)}</tbody>
  </table>`;
  return html`<section>
    <h3>${capitalised(describeCategory(settings))}</h3>
    ${scores.length > 0 ? table : html`<p class="note">No record yet.</p>`}
  </section>`;
}

/** The best battles in this browser, with the table of the `present` game first. */
export async function showHighScores(present?: View, first: Ranking = "time"): Promise<void> {
  const load = async (by: Ranking): Promise<{ by: Ranking; tables: readonly ScoreTable[] }> => {
    const tables = await (await engine).highScores(by);
    return {
      by,
      tables: tablesFor(present, tables),
    };
  };
  let shown = await load(first);
  showDialog("High scores", (dialog) => {
    const choose = (by: Ranking): unknown => dialog.change(async () => (shown = await load(by)));
    const none = html`<p class="empty">No record yet. Win a battle against the computer to set one.</p>`;
    return html`${radioGroup({ legend: "Ranked by", name: "ranking", values: RANKINGS, chosen: shown.by, choose })}
      ${shown.tables.length > 0 ? shown.tables.map(category) : none}`;
  });
}
