import { describeEnd, describeHint, describeTurn } from "@gridplay/commands";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button } from "../ui/controls.ts";
import { classes } from "../ui/element.ts";
import { download, openReview, rematchOf } from "./actions.ts";
import { isPlay, type Session } from "./session.ts";

function result(session: Session): TemplateResult {
  const { host, game, log } = session;
  const { outcome, headline, details } = describeEnd(game.view);
  const rematch = describeTurn(game.view);
  return html`<section class="result ${outcome}" aria-labelledby="result">
    ${outcome === "won" ? html`<div class="bunting"></div>` : nothing}
    <div>
      <h2 id="result" tabindex="-1">${headline}</h2>
      ${details.map((line) => html`<p>${line}</p>`)}
      ${rematch === headline ? nothing : html`<p><b>${rematch}</b></p>`}
    </div>
    <div class="buttons">
      ${button(rematchOf(session), "primary")}
      ${log.some(({ event }) => isPlay(event)) ? button({ label: "Review", icon: "review", run: () => openReview(session) }) : nothing}
      ${button({ label: "Export", icon: "save", run: async () => download(await host.record(game.id)) })}
    </div>
  </section>`;
}

/** Whose turn it is and what has just happened, or at the end the result. A hint or `advice` replaces the news. */
export function statusOf(session: Session, advice?: string): TemplateResult {
  const { game, log, isOnTurn, hint } = session;
  if (game.view.phase === "ended") return result(session);
  const aside = hint ? describeHint(hint, game.view) : advice;
  const news = aside ?? log.findLast(({ event }) => isPlay(event))?.text ?? "";
  const isMine =
    isOnTurn || (game.view.game === "battleship" && game.view.phase === "setup" && !game.view.own.ready);
  return html`<div class="status ${classes({ mine: isMine, hinted: hint })}">
    <p class="turn" role="status">${describeTurn(game.view)}</p>
    ${keyed(news, html`<p class="news">${news}</p>`)}
  </div>`;
}
