/* What the game's screen needs only against a friend, behind one import. */

import type { GameSession } from "@gridplay/client";
import { describeGame, describeTurn } from "@gridplay/commands";
import { mustAct, other, type View, whyNoRematch } from "@gridplay/core";
import type { Action } from "../ui/controls.ts";
import { showWatchLink } from "./links.ts";
import { notify } from "./notifications.ts";
import { isSeatUnsaved } from "./server.ts";

export { clock } from "./clock.ts";
export { invitation } from "./links.ts";

const OFFLINE = "The connection is lost. Trying again: no move will be missed.";
const UNSENT = "The connection is lost. Your move will be sent as soon as it is back.";
const SEAT_UNSAVED =
  "This browser cannot save your seat. If you close the page, you cannot come back to this game.";

/** What is wrong with the connection, or with keeping the seat. */
export function warningsOf({ trouble, hasUnsentMove }: GameSession): string[] {
  return [...(trouble ? [hasUnsentMove ? UNSENT : OFFLINE] : []), ...(isSeatUnsaved() ? [SEAT_UNSAVED] : [])];
}

/** The sign that the game has a link for spectators, which is also the way to that link. */
export function spectatorsTool(session: GameSession): Action | false {
  return (
    session.view.watched === true && {
      label: "Open to spectators",
      icon: "eye",
      run: () => showWatchLink(session),
    }
  );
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
