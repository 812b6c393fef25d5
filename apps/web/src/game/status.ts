import { describeHint, describeTurn } from "@gridplay/commands";
import { isOwnEvent, isPlay } from "@gridplay/core";
import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import type { PlayProps } from "./screens.ts";

/** Whose turn it is, and what has just happened. A hint or `advice` replaces the news. */
export function statusLine({ view, log, isOnTurn, hint, clock }: PlayProps, advice?: string): unknown {
  if (view.phase === "ended") return nothing;
  const aside = hint ? describeHint(hint, view) : advice;
  const hasPlayed = log.some(({ event }) => isPlay(event));
  const news = aside ?? (hasPlayed ? log.findLast(({ event }) => isOwnEvent(event))?.text : undefined) ?? "";
  return html`<div class="status ${classMap({ mine: isOnTurn, hinted: hint !== undefined })}">
    <p class="turn" role="status">${describeTurn(view)}</p>
    ${keyed(news, html`<p class="news">${news}</p>`)}
    ${clock}
  </div>`;
}
