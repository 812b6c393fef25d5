import { showOptionsFrom } from "../home/new-game.ts";
import { offer } from "../ui/dialog.ts";
import "../battleship/learned.ts";
import { anotherTry, describeEnd, describeRematch, showsLearned } from "@gridplay/commands";
import { hasCode } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { showGame } from "../hosts.ts";
import { type ButtonSpec, type Buttons, button } from "../ui/controls.ts";
import { showError } from "../ui/messages.ts";
import { type OpenGame, openReview, reports, standingsButton } from "./open-game.ts";

/** Where there can be no rematch, a new game takes its place. */
function rematchOf({ session: { view }, actions }: OpenGame): ButtonSpec {
  const rematch = offer(actions.rematch);
  if (rematch === undefined) return { label: "New game", icon: "plus", run: () => showOptionsFrom(view) };
  const run = async (): Promise<void> => {
    try {
      await rematch.run();
    } catch (error) {
      if (!hasCode(error, "rematch-started")) throw error;
      await showOptionsFrom(view, "That rematch is no longer here. Start another?");
    }
  };
  return { ...rematch, icon: rematch.disabled || view.rematch.id !== null ? undefined : "rotate", run };
}

/** What can be done next, with the most likely first. */
function nextSteps(open: OpenGame): Buttons {
  const { session, actions, ui } = open;
  const { host, game, view } = session;
  const review =
    actions.hasReview && ({ label: "Review", icon: "review", run: () => openReview(session) } as const);
  const save = async (): Promise<void> =>
    (await import("../ui/export.ts")).downloadRecord(await host.record(game.id));
  const first = standingsButton(actions) || rematchOf(open);
  if (!actions.hasShare)
    return [first, offer(actions.decline), review, { label: "Export", icon: "save", run: save }];
  const again = async (): Promise<void> => showGame("local", (await host.create(anotherTry(view))).id);
  return [
    { label: "Share", icon: "copy", run: async () => (await reports()).showShare(view) },
    actions.hasParLine ? { label: "Par's line", icon: "hint", run: () => ui.showParLine?.(view) } : review,
    { label: "Try again", icon: "rotate", run: again },
  ];
}

/** How the game ended, and what can be done next. */
export function result(open: OpenGame): TemplateResult {
  const { game } = open.session;
  const { outcome, headline, details, words } = describeEnd(game.view);
  if (words) import("../daily/puzzle-words.ts").catch(showError);
  const rematch = describeRematch(game.view);
  return html`<section class="result ${outcome}" aria-labelledby="result">
    ${outcome === "won" ? html`<div class="bunting"></div>` : nothing}
    <div>
      <h2 id="result" tabindex="-1">${headline}</h2>
      ${details.map((line) => html`<p>${line}</p>`)}
      ${rematch === undefined ? nothing : html`<p><b>${rematch}</b></p>`}
    </div>
    <div class="buttons">${nextSteps(open).map((step, index) => button(step, index === 0 ? "primary" : "plain"))}</div>
    ${words && html`<gp-puzzle-words .session=${open.session}></gp-puzzle-words>`}
    ${showsLearned(game.view) ? html`<gp-learned .session=${open.session} .letters=${game.view.settings.letters}></gp-learned>` : nothing}
  </section>`;
}
