import { type BattleshipStats, battleshipStats } from "./battleship/stats.ts";
import { type Tick, timeOnTurn } from "./clock.ts";
import { applyEvent, type GameEvent, type GameState } from "./game.ts";
import { type MyScrabbleStats, myScrabbleStats } from "./myscrabble/stats.ts";

/** An event, and when it happened, in milliseconds since 1970. A game is a list of these. */
export interface Entry {
  readonly time: number;
  readonly event: GameEvent;
}

/** A game in figures. */
export type Stats = BattleshipStats | MyScrabbleStats;

/** The figures of a game at the moment `now`. */
export function statsOf(entries: readonly Entry[], now: number): Stats {
  let state: GameState | undefined;
  const ticks: Tick[] = [];
  for (const { time, event } of entries) {
    state = applyEvent(state, event);
    // A hint is no move: it must not cut one long pause into two that both count.
    if (event.type !== "hinted") ticks.push({ time, turn: state.phase === "playing" ? state.turn : null });
  }
  if (state === undefined) throw new Error("A game has at least one event.");
  const times = timeOnTurn(ticks, now);
  return state.game === "battleship" ? battleshipStats(state, times) : myScrabbleStats(state, times);
}
