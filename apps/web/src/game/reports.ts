/*
 * The pop-ups that show what a command also prints: the guide, the statistics, the high scores and a puzzle's lines to
 * share. They bring the table of commands with them, for which a first game has no room, so they are loaded on demand.
 */

import {
  commandsOf,
  GAME_TITLES,
  type GuideSection,
  guideOf,
  loadScoreTables,
  rankingName,
  rankingsToShow,
  type ScoreSheet,
  scoreSheet,
  shareLines,
  statSheet,
} from "@gridplay/commands";
import {
  type AnyRanking,
  GAMES,
  type GameName,
  gameOfRanking,
  rankingsOf,
  type SpectatorView,
  type Stats,
  shownNames,
  type View,
} from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { loadUi } from "../games.ts";
import { engine } from "../hosts.ts";
import { showDialog } from "../ui/dialog.ts";
import { copyButton, shareButton } from "../ui/export.ts";
import { choice } from "../ui/forms.ts";
import { capitalised } from "../ui/messages.ts";

function prose(text: string): unknown[] {
  return text.split("`").map((part, index) => (index % 2 === 0 ? part : html`<code>${part}</code>`));
}

function section({ title, paragraphs, sample }: GuideSection): TemplateResult {
  return html`<h3>${title}</h3>
    ${paragraphs.map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
    ${sample ? html`<pre>${sample.join("\n")}</pre>` : nothing}`;
}

function gameChoice(
  values: readonly GameName[],
  chosen: GameName,
  choose: (game: GameName) => unknown,
): unknown {
  return choice("game", { label: "Game", values, chosen, choose, nameOf: (game) => GAME_TITLES[game] });
}

/** The player's guide to each game, opened at `first`. The guide to the game in `view` shows that game's tiles. */
export async function showHelp(first: GameName = GAMES[0], view?: View | SpectatorView): Promise<void> {
  let [game, ui] = [first, await loadUi(first)];
  showDialog(
    "How to play",
    (dialog) => {
      const choose = (chosen: GameName): unknown =>
        dialog.change(async () => ([game, ui] = [chosen, await loadUi(chosen)]));
      const inView = view?.game === game ? view : undefined;
      const [aim, ...rest] = guideOf(game, inView).map(section);
      return html`${gameChoice(GAMES, game, choose)}
        <article class="guide">
          ${aim}
          ${ui.helpPicture(inView)}
          ${section({ title: "On this page", paragraphs: ui.howToPlay })}${rest}
          <h3>Commands</h3>
          <p>${prose("For the Command box, where `Tab` completes and `Up` brings back a line. Nobody has to use it.")}</p>
          <dl>${commandsOf(game).map(({ usage, summary }) => html`<dt><code>${usage}</code></dt><dd>${prose(summary)}</dd>`)}</dl>
          <p class="note">
            The words come from SCOWL. See the <a href="NOTICE.txt" target="_blank">notices of the word lists and typefaces</a>,
            and the <a href="LICENSES.txt" target="_blank">licences of the page's libraries</a>.
          </p>
        </article>`;
    },
    "wide",
  );
}

/** A bar chart that a screen reader can read as a table. */
export function showStats(stats: Stats, view: View): void {
  const { seats, rows, notes } = statSheet(stats);
  const bars = rows.map(
    ({ label, texts, shares }) => html`<tr>
      <th scope="row">${label}</th>
      ${seats.map((seat) => html`<td class="seat-${seat}"><span class="bar" style="--share: ${shares[seat]}"></span><b>${texts[seat]}</b></td>`)}
    </tr>`,
  );
  showDialog(
    "Stats",
    () => html`<table class="bars">
        <thead><tr>
          <td></td>${seats.map((seat) => html`<th scope="col" class="seat-${seat}"><span class="name">${shownNames(view)[seat]}</span></th>`)}
        </tr></thead>
        <tbody>${bars}</tbody>
      </table>
      <p class="note">${notes.join(" ")}</p>`,
  );
}

function tablesOf({ columns, tables, whenEmpty }: ScoreSheet): unknown {
  const headings = ["rank", ...columns.map(({ heading }) => heading)];
  const row = (cells: readonly string[], index: number): TemplateResult =>
    html`<tr><th scope="row"><span class="rank">${index + 1}</span></th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  const table = (rows: ScoreSheet["tables"][number]["rows"]): TemplateResult => html`<table class="scores">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${capitalised(heading)}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>`;
  if (tables.length === 0) return html`<p class="empty">${whenEmpty}</p>`;
  return tables.map(
    ({ title, rows }) => html`<section>
      <h3>${capitalised(title)}</h3>${rows.length > 0 ? table(rows) : html`<p class="note">No record yet.</p>`}
    </section>`,
  );
}

function usualRanking(game: GameName): AnyRanking {
  return rankingsOf(game)[0] ?? "time";
}

/** The best games in this browser, with the table of the `present` game first, or else of one that has been played. */
export async function showHighScores(
  present?: View,
  first = present && usualRanking(present.game),
): Promise<void> {
  const load = async (by: AnyRanking): Promise<{ by: AnyRanking; sheet: ScoreSheet }> => ({
    by,
    sheet: scoreSheet(await loadScoreTables(await engine, by, present), by),
  });
  let shown = await load(first ?? (await rankingsToShow(await engine))[0] ?? "time");
  showDialog("High scores", (dialog) => {
    const choose = (by: AnyRanking): unknown => dialog.change(async () => (shown = await load(by)));
    const game = gameOfRanking(shown.by);
    const ranked = GAMES.filter((name) => rankingsOf(name).length > 0);
    return html`${gameChoice(ranked, game, (name) => choose(usualRanking(name)))}
      ${choice("ranking", { label: "Ranked by", values: rankingsOf(game), chosen: shown.by, choose, nameOf: rankingName })}
      ${tablesOf(shown.sheet)}`;
  });
}

/** The lines that tell how a puzzle went, to copy or to send. */
export function showShare(view: View): void {
  const lines = shareLines(view, "emoji");
  const text = lines.join("\n");
  showDialog(
    "Share your result",
    () => html`<div class="copy shared-lines">
        <textarea id="shared" readonly aria-label="Your result" rows=${lines.length + 1} .value=${text}></textarea>
        <div class="buttons end">${shareButton("Send", { text })}${copyButton("Copy", "shared")}</div>
      </div>
      <p class="note">These lines give nothing of the puzzle away.</p>`,
  );
}
