import { GAME_TITLES, loadScoreTables, rankingName, type ScoreSheet, scoreSheet } from "@gridplay/commands";
import { type AnyRanking, GAMES, type GameName, gameOfRanking, rankingsOf, type View } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { engine } from "../hosts.ts";
import { radioGroup } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { capitalised } from "../ui/messages.ts";

function tablesOf({ columns, tables, whenEmpty }: ScoreSheet): unknown {
  const headings = ["rank", ...columns.map(({ heading }) => heading)];
  const row = (cells: readonly string[], index: number): TemplateResult =>
    html`<tr><th scope="row"><span class="rank">${index + 1}</span></th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  if (tables.length === 0) return html`<p class="empty">${whenEmpty}</p>`;
  return tables.map(
    ({ title, rows }) => html`<section>
      <h3>${capitalised(title)}</h3>
      ${
        rows.length === 0
          ? html`<p class="note">No record yet.</p>`
          : html`<table class="scores">
            <thead><tr>${headings.map((heading) => html`<th scope="col">${capitalised(heading)}</th>`)}</tr></thead>
            <tbody>${rows.map(row)}</tbody>
          </table>`
      }
    </section>`,
  );
}

function usualRanking(game: GameName): AnyRanking {
  return rankingsOf(game)[0] ?? "time";
}

/** The best games in this browser, with the table of the `present` game first. */
export async function showHighScores(
  present?: View,
  first = usualRanking(present?.game ?? GAMES[0]),
): Promise<void> {
  const load = async (by: AnyRanking): Promise<{ by: AnyRanking; sheet: ScoreSheet }> => ({
    by,
    sheet: scoreSheet(await loadScoreTables(await engine, by, present), by),
  });
  let shown = await load(first);
  showDialog("High scores", (dialog) => {
    const choose = (by: AnyRanking): unknown => dialog.change(async () => (shown = await load(by)));
    const game = gameOfRanking(shown.by);
    return html`${radioGroup({
      legend: "Game",
      name: "scores-of",
      values: GAMES.filter((name) => rankingsOf(name).length > 0),
      chosen: game,
      choose: (name) => choose(usualRanking(name)),
      label: (name) => GAME_TITLES[name],
    })}
      ${radioGroup({ legend: "Ranked by", name: "ranking", values: rankingsOf(game), chosen: shown.by, choose, label: (by) => capitalised(rankingName(by)) })}
      ${tablesOf(shown.sheet)}`;
  });
}
