import { type Entry, isPlay, type Seat } from "@gridplay/core";

/** No front end shows one play for longer. */
const LONGEST_SHOWING_MS = 1500;

/** As much of a claimed pause as showing the other seat's latest plays can have taken. */
export function believablePause(entries: readonly Entry[], seat: Seat, claimed: number): number {
  const own = entries.findLastIndex(({ event }) => isPlay(event) && event.seat === seat);
  const replies = entries.slice(own + 1).filter(({ event }) => isPlay(event)).length;
  return Math.max(0, Math.min(Math.round(claimed) || 0, replies * LONGEST_SHOWING_MS));
}
