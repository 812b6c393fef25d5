import { type Tick, timeOnTurn } from "./clock.ts";
import { isAside } from "./common/events.ts";
import { applyEvent } from "./game.ts";
import { type GameEvent, type GameState, rulesOf, type Stats } from "./games.ts";

/** An event, and when it happened, in milliseconds since 1970. A game is a list of these. */
export interface Entry {
  readonly time: number;
  readonly event: GameEvent;
  /** The milliseconds before it in which its player could only watch the computer's plays being shown. */
  readonly paused?: number;
}

/** The figures of a game at the moment `now`. */
export function statsOf(entries: readonly Entry[], now: number): Stats {
  let state: GameState | undefined;
  const ticks: Tick[] = [];
  for (const { time, event, paused } of entries) {
    state = applyEvent(state, event);
    // What is no move must not cut one long pause into two that both count.
    if (!isAside(event)) ticks.push({ time, paused, turn: state.phase === "playing" ? state.turn : null });
  }
  if (state === undefined) throw new Error("A game has at least one event.");
  return rulesOf(state.game).stats(state, timeOnTurn(ticks, now));
}
