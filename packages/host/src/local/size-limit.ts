import { type Entry, type GameEvent, isOwnEvent, rulesOf, rulesOfEvent, type Seat } from "@gridplay/core";
import { HostError } from "../errors.ts";
import type { History } from "../formats/history.ts";

/*
 * The rules bound every part of a game but a seat's work on its set-up, which could go on for ever.
 */

/** About 1,500 shuffles of the largest fleet. */
const MOST_SET_UP_CHARACTERS = 1_000_000;

function isSetUpOf(seat: Seat, event: GameEvent): boolean {
  return isOwnEvent(event) && event.seat === seat && rulesOfEvent(event)?.kind === "secret";
}

function isPastLimit(entries: readonly Entry[], seat: Seat): boolean {
  return (
    JSON.stringify(entries.filter(({ event }) => isSetUpOf(seat, event))).length > MOST_SET_UP_CHARACTERS
  );
}

/** Refuses one more change to a set-up that is past its limit. A move that also finishes the set-up is let through. */
export function checkSetUpSize({ entries }: History, seat: Seat, events: readonly GameEvent[]): void {
  if (!events.every((event) => isSetUpOf(seat, event)) || !isPastLimit(entries, seat)) return;
  const message =
    "The changes to this set-up have reached their limit of 1 MB. Begin as it stands with quickStart, or start a new game.";
  throw new HostError("limit-reached", message);
}

/** A game's entries, with a seat's set-up as one event if it is past the limit, so that its export can be read again. */
export function withShortSetUp({ entries, state }: History, seat: Seat): History {
  const sum = isPastLimit(entries, seat) && rulesOf(state.game).sumOfSecrets?.(state, seat);
  if (!sum) return { entries, state };
  const last = entries.findLast(({ event }) => isSetUpOf(seat, event));
  const short = entries.flatMap((entry) => {
    if (entry === last) return { time: entry.time, event: sum };
    return isSetUpOf(seat, entry.event) ? [] : entry;
  });
  return { entries: short, state };
}
