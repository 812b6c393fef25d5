import type { Pair, Seat } from "./seat.ts";
import { counted } from "./text.ts";

/** However long a player stays away, one move counts for this long at most. */
const LONGEST_PAUSE_MS = 5 * 60 * 1000;

/** A moment at which the turn was with `turn`, or with nobody. */
export interface Tick {
  readonly time: number;
  readonly turn: Seat | null;
  /** How much of the time up to this moment is not to count. */
  readonly paused?: number | undefined;
}

/** The milliseconds for which each seat has been on turn. */
export function timeOnTurn(ticks: readonly Tick[], now: number): Pair<number> {
  const spent: [number, number] = [0, 0];
  ticks.forEach(({ time, turn }, index) => {
    const next = ticks[index + 1];
    const pause = (next?.time ?? now) - time - (next?.paused ?? 0);
    // A system clock can be set back, so a pause can come out negative.
    if (turn !== null) spent[turn] += Math.min(Math.max(pause, 0), LONGEST_PAUSE_MS);
  });
  return spent;
}

/** `m:ss`, or `h:mm:ss` from an hour on. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (count: number): string => String(count % 60).padStart(2, "0");
  return minutes < 60
    ? `${minutes}:${pad(seconds)}`
    : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** A length of time in its two largest units, such as `3 days` or `1 minute 30 seconds`. */
export function formatSeconds(seconds: number): string {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  const parts = UNITS.slice(largest, largest + 2).flatMap(([unit, size], place) => {
    const count = Math.floor((place === 0 ? seconds : seconds % (UNITS[largest]?.[1] ?? 1)) / size);
    return count > 0 ? counted(count, unit) : [];
  });
  return parts.join(" ") || "0 seconds";
}
