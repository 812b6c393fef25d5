import { isAside } from "./common/events.ts";
import { applyEvent } from "./game.ts";
import { type Entry, type GameState, rulesOf, type Stats } from "./games.ts";
import type { Pair, Seat } from "./seat.ts";

/** However long a player stays away, one move counts for this long at most in their time on turn. */
const LONGEST_PAUSE_MS = 5 * 60 * 1000;

/** A moment at which the turn was with `turn`, or with nobody. */
interface Tick {
  readonly time: number;
  readonly turn: Seat | null;
  /** How much of the time up to this moment is not to count. */
  readonly paused?: number | undefined;
}

/** The milliseconds for which each seat has been on turn. */
function timeOnTurn(ticks: readonly Tick[], now: number): Pair<number> {
  const spent: [number, number] = [0, 0];
  ticks.forEach(({ time, turn }, index) => {
    const next = ticks[index + 1];
    const pause = (next?.time ?? now) - time - (next?.paused ?? 0);
    // A system clock can be set back, so a pause can come out negative.
    if (turn !== null) spent[turn] += Math.min(Math.max(pause, 0), LONGEST_PAUSE_MS);
  });
  return spent;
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
