import { describeCover } from "@gridplay/commands";
import { isPlay } from "@gridplay/core";
import type { GameSession } from "./game-session.ts";

/** A whole salvo, or the end of a run of hits. */
const MOST_NEWS = 5;

/** For so long after it appears a cover cannot be lifted: a press that soon was meant for the turn before. */
export const COVER_GUARD_MS = 600;

/** All that the cover between two players' turns says. None of it is secret. */
export interface TurnCover {
  /** How the turn before went. */
  readonly news: readonly string[];
  readonly request: string;
  /** What the next player presses. */
  readonly action: string;
}

/** The cover of a session that `isCovered`. */
export function turnCover({ view, log }: Pick<GameSession, "view" | "log">): TurnCover {
  const plays = log.flatMap(({ event, text }) => (isPlay(event) ? [{ seat: event.seat, text }] : []));
  const lastTurn = plays.slice(plays.findLastIndex(({ seat }) => seat === view.seat) + 1);
  return {
    news: lastTurn.slice(-MOST_NEWS).map(({ text }) => text),
    request: describeCover(view),
    action: `I am ${view.names[view.seat]}`,
  };
}
