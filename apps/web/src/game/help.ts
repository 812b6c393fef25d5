import { commandsOf, GAME_TITLES, GUIDES, type GuideSection } from "@gridplay/commands";
import { GAMES, type GameName } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { screensOf } from "../games.ts";
import { radioGroup } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";

function prose(text: string): unknown[] {
  return text.split("`").map((part, index) => (index % 2 === 0 ? part : html`<code>${part}</code>`));
}

function section({ title, paragraphs, sample }: GuideSection): TemplateResult {
  return html`<h3>${title}</h3>
    ${paragraphs.map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
    ${sample ? html`<pre>${sample.join("\n")}</pre>` : nothing}`;
}

/** The player's guide to each game, opened at `first`. */
export async function showHelp(first: GameName = GAMES[0]): Promise<void> {
  let [game, popups] = [first, await screensOf(first).popups()];
  showDialog(
    "How to play",
    (dialog) => {
      const choose = (chosen: GameName): unknown =>
        dialog.change(async () => {
          [game, popups] = [chosen, await screensOf(chosen).popups()];
        });
      const [aim, ...rest] = GUIDES[game].map(section);
      return html`${radioGroup({ legend: "Game", name: "guide", values: GAMES, chosen: game, choose, label: (name) => GAME_TITLES[name] })}
        <article class="guide">
          ${aim}
          ${popups.helpPicture()}
          ${section({ title: "On this page", paragraphs: popups.howToPlay })}${rest}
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
