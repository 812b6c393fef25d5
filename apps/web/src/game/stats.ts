import { statNotes, statRows, statSeats } from "@gridplay/commands";
import { formatDuration, type Stats } from "@gridplay/core";
import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { showDialog } from "../ui/dialog.ts";

/** A bar chart that a screen reader can read as a table. */
export function showStats(stats: Stats): void {
  const rows = statRows(stats).map(
    ({ label, texts, shares }) => html`<tr>
      <th scope="row">${label}</th>
      ${statSeats(stats).map(
        (seat) => html`<td class="seat-${seat}">
          <span class="bar" style=${styleMap({ "--share": shares[seat] })}></span><b>${texts[seat]}</b>
        </td>`,
      )}
    </tr>`,
  );
  const notes = [`Time played: ${formatDuration(stats.time)}.`, ...statNotes(stats)];
  showDialog(
    "Stats",
    () => html`<table class="bars">
        <thead><tr>
          <td></td>${statSeats(stats).map((seat) => html`<th scope="col" class="seat-${seat}"><span class="name">${stats.sides[seat].name}</span></th>`)}
        </tr></thead>
        <tbody>${rows}</tbody>
      </table>
      <p class="note">${notes.join(" ")}</p>`,
  );
}
