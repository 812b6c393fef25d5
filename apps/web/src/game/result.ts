import { describeEnd, describeRematch, showsLearned } from "@gridplay/commands";
import { isPlay, whyNoRematch } from "@gridplay/core";
import { hasCode } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { loadPopups } from "../load-popups.ts";
import { navigate } from "../routes.ts";
import { type Action, button } from "../ui/controls.ts";
import { attempt } from "../ui/messages.ts";
import { type OpenGame, openReview } from "./open-game.ts";

function rematchOf({ session, hostName }: OpenGame): Action {
  const { host, view } = session;
  const { seat, rematch } = view;
  const { id, offeredBy } = rematch;
  const newGame = async (note?: string): Promise<void> => (await loadPopups()).showOptionsFrom(view, note);
  if (whyNoRematch(view)) return { label: "New game", icon: "plus", run: () => newGame() };
  if (id !== null) {
    const go = (): Promise<void> =>
      host.open(id).then(
        () => navigate({ screen: "game", hostName, id }),
        (error: unknown) =>
          hasCode(error, "no-such-game")
            ? newGame("That rematch is no longer here. Start another?")
            : Promise.reject(error),
      );
    return { label: "Go to the rematch", run: go };
  }
  if (offeredBy === seat) return { label: "Rematch offered", disabled: true, run: () => {} };
  const label = offeredBy === null ? "Rematch" : "Accept the rematch";
  return { label, icon: "rotate", run: () => session.move({ type: "rematch" }) };
}

/** The element draws nothing until its code has come, which the first game does not wait for. */
function learned({ session }: OpenGame): unknown {
  if (!showsLearned(session.view)) return nothing;
  void attempt(() => import("../battleship/learned.ts"));
  return html`<gp-learned .session=${session} .letters=${session.view.settings.letters}></gp-learned>`;
}

function buttonsOf(open: OpenGame): TemplateResult {
  const { host, game, log } = open.session;
  if (open.tournament) return button(open.tournament.next, "primary");
  if (game.view.puzzle) {
    void attempt(() => import("../daily/puzzle-end.ts"));
    return html`<gp-puzzle-end .open=${open}></gp-puzzle-end>`;
  }
  return html`${button(rematchOf(open), "primary")}
    ${log.some(({ event }) => isPlay(event)) ? button({ label: "Review", icon: "review", run: () => openReview(open) }) : nothing}
    ${button({ label: "Export", icon: "save", run: async () => (await import("./export.ts")).download(await host.record(game.id)) })}`;
}

/** How the game ended, and what can be done next. */
export function result(open: OpenGame): TemplateResult {
  const { game } = open.session;
  const { outcome, headline, details } = describeEnd(game.view);
  const rematch = describeRematch(game.view);
  return html`<section class="result ${outcome}" aria-labelledby="result">
    ${outcome === "won" ? html`<div class="bunting"></div>` : nothing}
    <div>
      <h2 id="result" tabindex="-1">${headline}</h2>
      ${details.map((line) => html`<p>${line}</p>`)}
      ${rematch === undefined ? nothing : html`<p><b>${rematch}</b></p>`}
    </div>
    <div class="buttons">${buttonsOf(open)}</div>
    ${learned(open)}
  </section>`;
}
