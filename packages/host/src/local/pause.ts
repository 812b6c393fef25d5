import { type Entry, isPlay, type Seat } from "@gridplay/core";

/** No front end shows one play for longer. */
const LONGEST_SHOWING_MS = 1500;

/** As much of a claimed pause as showing the latest plays can have taken. */
export function believablePause(entries: readonly Entry[], seat: Seat, claimed: number): number {
  if (!(claimed > 0)) return 0;
  const own = entries.findLastIndex(({ event }) => isPlay(event) && event.seat === seat);
  const others = entries.slice(own + 1).filter(({ event }) => isPlay(event)).length;
  // A salvo's own shots are shown one by one too.
  const salvo = entries
    .slice(0, Math.max(own, 0))
    .filter(({ event, time }) => isPlay(event) && time === entries[own]?.time).length;
  return Math.min(Math.round(claimed), (others + salvo) * LONGEST_SHOWING_MS);
}
