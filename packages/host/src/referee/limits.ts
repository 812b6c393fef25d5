import {
  type Entry,
  type GameEvent,
  isOwnEvent,
  isPlay,
  rulesOf,
  rulesOfEvent,
  type Seat,
} from "@gridplay/core";
import { type History, HostError, hasCode } from "@gridplay/protocol";

/* How much a player may store, how large a game may grow, and how long a pause they may claim. */

/** Counts the characters that a player is about to store on a server, or refuses them with `limit-reached`. */
export type Quota = (characters: number) => Promise<void>;

/** What a game may grow to by ordinary play. It is counted when the game begins, so that it can always be finished. */
export const ROOM_TO_PLAY = 25_000;

/** The rules bound all of a game but changes to a set-up, and undos. This is about 1,500 shuffles of the largest fleet. */
const MOST_SET_UP_CHARACTERS = 1_000_000;
const MOST_UNDOS = 1000;
/** Two set-ups at their limit, with room to spare. */
const MOST_GAME_CHARACTERS = 2_500_000;
/** No front end shows one play for longer. */
const LONGEST_SHOWING_MS = 1500;

/** Counts characters against a quota, and says whether it had room for them. */
export async function fits(quota: Quota | undefined, characters: number): Promise<boolean> {
  try {
    await quota?.(characters);
    return true;
  } catch (error) {
    if (hasCode(error, "limit-reached")) return false;
    throw error;
  }
}

function isSetUpOf(seat: Seat, event: GameEvent): boolean {
  return isOwnEvent(event) && event.seat === seat && rulesOfEvent(event)?.kind === "secret";
}

function isUndo(event: GameEvent): boolean {
  return rulesOfEvent(event)?.kind === "undo";
}

function isPastLimit(entries: readonly Entry[], seat: Seat): boolean {
  return (
    JSON.stringify(entries.filter(({ event }) => isSetUpOf(seat, event))).length > MOST_SET_UP_CHARACTERS
  );
}

/** Whether a move is one that could be made again and again. One that also finishes the set-up is not. */
export function isRepeatable(seat: Seat, events: readonly GameEvent[]): boolean {
  return events.every((event) => isSetUpOf(seat, event) || isUndo(event));
}

/** Refuses one more change to a set-up, or one more undo, past its limit. */
export function checkGameSize({ entries }: History, seat: Seat, events: readonly GameEvent[]): void {
  if (!isRepeatable(seat, events)) return;
  if (events.some(isUndo) && entries.filter(({ event }) => isUndo(event)).length >= MOST_UNDOS)
    throw new HostError("limit-reached", "A game has 1,000 undos at most. Play on, or start a new one.");
  if (!isPastLimit(entries, seat)) return;
  const message =
    "The changes to this set-up have reached their limit of 1 MB. Begin as it stands with quickStart, or start a new game.";
  throw new HostError("limit-reached", message);
}

/** Holds a game that comes from a file to the same limits. */
export class GameSize {
  #characters = 0;
  #undos = 0;

  /** Counts one more entry, and says what there is too much of, if anything. */
  add(entry: Entry): string | undefined {
    this.#characters += JSON.stringify(entry).length;
    if (isUndo(entry.event) && ++this.#undos > MOST_UNDOS)
      return "more than the 1,000 undos that a game can have";
    return this.#characters > MOST_GAME_CHARACTERS ? "more than the 2.5 MB that a game can have" : undefined;
  }
}

/** A game's entries, with a seat's set-up as one event. */
export function withSummedSetUp({ entries, state }: History, seat: Seat): History {
  const sum = rulesOf(state.game).sumOfSecrets?.(state, seat);
  if (!sum) return { entries, state };
  const last = entries.findLast(({ event }) => isSetUpOf(seat, event));
  const short = entries.flatMap((entry) => {
    if (entry === last) return { time: entry.time, event: sum };
    return isSetUpOf(seat, entry.event) ? [] : entry;
  });
  return { entries: short, state };
}

/** The same, but only if the set-up is past the limit, so that the game's export can be read again. */
export function withShortSetUp(history: History, seat: Seat): History {
  return isPastLimit(history.entries, seat) ? withSummedSetUp(history, seat) : history;
}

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
