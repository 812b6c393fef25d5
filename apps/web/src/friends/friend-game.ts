import type { GameSession, SharedLink } from "@gridplay/client";
import { describeGame, describeTurn } from "@gridplay/commands";
import { mustAct, other, type View, whyNoRematch } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { isSeatUnsaved } from "../preferences.ts";
import { linkBox } from "./links.ts";
import { notificationChoice, notify } from "./notifications.ts";

/* The part of the game's screen that is loaded only for a game on the server. */

const OFFLINE = "The connection is lost. Trying again: no move will be missed.";
const UNSENT = "The connection is lost. Your move will be sent as soon as it is back.";
const SEAT_UNSAVED =
  "This browser cannot save your seat. If you close the page, you cannot come back to this game.";

/** What is wrong with the connection, or with keeping the seat. */
export function warningsOf({ trouble, hasUnsentMove }: GameSession): string[] {
  return [...(trouble ? [hasUnsentMove ? UNSENT : OFFLINE] : []), ...(isSeatUnsaved() ? [SEAT_UNSAVED] : [])];
}

/** What a game shows while it waits for a friend. */
export function invitation(link: SharedLink): TemplateResult {
  return html`<section class="card message">
    <h2>${link.title}</h2>
    <p>${link.advice}</p>
    ${linkBox(link)}
    ${notificationChoice({ offered: true })}
  </section>`;
}

function isAskedForRematch(view: View): boolean {
  return view.rematch.offeredBy === other(view.seat) && view.rematch.id === null && !whyNoRematch(view);
}

/** Says in the tab's title what the friend is waiting for, and notifies the player when that is new. */
export function callPlayer(view: View): void {
  const { title } = describeGame(view);
  const call = mustAct(view) ? "Your turn" : isAskedForRematch(view) ? "Rematch?" : undefined;
  const before = document.title;
  document.title = `${call ? `● ${call} · ` : ""}${title} · Gridplay`;
  // The title still tells, if the browser will not.
  if (call && document.title !== before) notify(describeTurn(view), title).catch(() => {});
}
