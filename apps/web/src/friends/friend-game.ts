import type { GameSession, SharedLink } from "@gridplay/client";
import { html, nothing, type TemplateResult } from "lit";
import { isSeatUnsaved } from "../preferences.ts";
import { navigate } from "../routes.ts";
import { banner, OFFLINE, toStandings } from "../ui/controls.ts";
import { linkBox } from "./links.ts";
import { notificationChoice } from "./notifications.ts";

/* The part of the game's screen that is loaded only for a game on the server. */

const CLOCK_RUNS = " The clock runs on, unless the server itself is down.";
const RESULT_MS = 8000;
const UNSENT = "The connection is lost. Your move will be sent as soon as it is back.";
const SEAT_UNSAVED =
  "This browser cannot save your seat. If you close the page, you cannot come back to this game.";

/** What is wrong with the connection, or with keeping the seat. */
export function warningsOf({ trouble, hasUnsentMove, view }: GameSession): TemplateResult {
  const offline = (hasUnsentMove ? UNSENT : OFFLINE) + (view.deadline ? CLOCK_RUNS : "");
  return html`${trouble && banner(offline)}${isSeatUnsaved() ? banner(SEAT_UNSAVED) : nothing}`;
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

/** Leaves a tournament's game a moment after its end, unless the player touches anything. */
export function goOnToStandings({ tournament }: GameSession, signal: AbortSignal): void {
  if (tournament === undefined) return;
  const timer = setTimeout(() => navigate(toStandings(tournament.id).route, { replace: true }), RESULT_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => clearTimeout(timer), { signal });
}
