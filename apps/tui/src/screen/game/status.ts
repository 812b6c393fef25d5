import type { GameSession } from "@gridplay/client";
import { describeTurn, type Line, span } from "@gridplay/commands";
import { drawClock } from "../../widgets/clock.ts";

function describeDelay(session: GameSession, isSlow: boolean): string | undefined {
  if (session.hasUnsentMove) return "No connection. Your move will be sent when it is back.";
  if (session.trouble !== undefined) return "No connection. Trying again.";
  return isSlow && session.isBusy && !session.isPacing ? "Waiting for an answer..." : undefined;
}

/** The time left, whose turn it is and what the board is about to do; or else why nothing happens. */
export function drawStatus(session: GameSession, intent: string | undefined, isSlow: boolean): Line {
  const { view, notices } = session.game;
  const clock = drawClock(session.timeLeft());
  const delay = describeDelay(session, isSlow);
  if (delay !== undefined) return [...clock, span(delay, "notice")];
  const isUnsaved = notices?.some(({ code }) => code === "unsaved");
  const turn = view.phase === "setup" && intent !== undefined ? intent : describeTurn(view);
  return [
    ...clock,
    span(isUnsaved ? "Not saved! " : "", "notice"),
    span(turn, "title"),
    span(intent !== undefined && intent !== turn ? ` ${intent}` : ""),
  ];
}
