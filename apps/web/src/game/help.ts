import { commandsOf, GAME_TITLES, GUIDES, type GuideSection } from "@gridplay/commands";
import { GAMES, type GameName } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { legend } from "../battleship/sea.ts";
import { rulePicture } from "../myscrabble/tiles.ts";
import { choice } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";

/** How each game is played here, which the guides leave to the front ends. */
const ON_THIS_PAGE: Record<GameName, GuideSection> = {
  battleship: {
    title: "On this page",
    paragraphs: [
      "Drag a ship onto your map, or tap a cell to put it there. Tap a placed ship to pick it up or to tag it, and tap it again to rotate it. In battle, tap a cell of the enemy's waters to fire.",
      "On a board the `arrow keys` move and `Enter` taps. `R` rotates a ship, and `Delete` takes it back.",
    ],
  },
  myscrabble: {
    title: "On this page",
    paragraphs: [
      "Choose a square and a letter, in either order. The words that it would start light up before you place it.",
      "On the board the `arrow keys` move. Type a letter to try it there, `Enter` to place it, or `Escape` to take it back.",
    ],
  },
};

function prose(text: string): unknown[] {
  return text.split("`").map((part, index) => (index % 2 === 0 ? part : html`<code>${part}</code>`));
}

function section({ title, paragraphs, sample }: GuideSection): TemplateResult {
  return html`<h3>${title}</h3>
    ${paragraphs.map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
    ${sample ? html`<pre>${sample.join("\n")}</pre>` : nothing}`;
}

export function showHelp(first: GameName): void {
  let game = first;
  showDialog(
    "How to play",
    (dialog) => {
      const choose = (chosen: GameName): unknown =>
        dialog.change(() => {
          game = chosen;
        });
      const [aim, ...rest] = GUIDES[game].map(section);
      return html`${choice({ legend: "Game", name: "guide", values: GAMES, chosen: game, choose, label: (name) => GAME_TITLES[name] })}
        <article class="guide">
          ${aim}
          ${game === "battleship" ? legend("random") : rulePicture()}
          ${section(ON_THIS_PAGE[game])}${rest}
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
