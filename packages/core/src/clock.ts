import type { CommonEvent } from "./common/events.ts";
import { mustAct, viewOf } from "./game.ts";
import { type Entry, type GameEvent, type GameState, isPlay, rulesOf, rulesOfEvent } from "./games.ts";
import { other, SEATS } from "./players.ts";

/* The rules of the clock. They are given the time, and never look it up. All times are in milliseconds. */

const SET_UP_MOVES = 5;
/** After an outage, players need a moment to find the server again. */
const LONGEST_GRACE_MS = 60_000;

/** The clock of a game, as it runs for the present move or set-up. */
interface RunningClock {
  /** When the move or the set-up began. */
  readonly since: number;
  /** The time for one move. */
  readonly move: number;
  /** The time for this move or set-up, without any that was given back. */
  readonly allowance: number;
  readonly deadline: number;
}

/** How the servers have run since a clock was started. */
export interface Disruption {
  /** For how long none was running. */
  readonly downtime: number;
  /** When one last started or stopped. */
  readonly latest: number;
}

function secondsOf({ settings, phase }: GameState): number | null {
  return phase === "setup" || phase === "playing" ? settings.clock : null;
}

/** A game's clock; undefined if it has none, or waits for a friend, or is over. */
export function runningClock(entries: readonly Entry[], state: GameState): RunningClock | undefined {
  const seconds = secondsOf(state);
  if (seconds === null) return undefined;
  const isPlaying = state.phase === "playing";
  const startsClock = (event: GameEvent): boolean =>
    event.type === "joined" || isPlay(event) || (isPlaying && rulesOfEvent(event)?.kind === "setup");
  const startBefore = (end: number): number =>
    entries.findLastIndex(({ event }, index) => index < end && startsClock(event));
  const latest = startBefore(entries.length);
  const start = rulesOf(state.game).isMidTurn?.(state) ? startBefore(latest) : latest;
  const since = entries[start]?.time ?? 0;
  const move = seconds * 1000;
  const allowance = isPlaying ? move : SET_UP_MOVES * move;
  const added = entries
    .slice(start)
    .reduce((sum, { event }) => sum + (event.type === "extended" ? event.milliseconds : 0), 0);
  return { since, move, allowance, deadline: since + allowance + added };
}

/** What a clock is still owed: all the time without a server, and a move's time or a minute after any start or stop. */
export function timeOwed(
  { since, move, allowance, deadline }: RunningClock,
  { downtime, latest }: Disruption,
): number {
  const fair = Math.max(since + allowance + downtime, latest + Math.min(move, LONGEST_GRACE_MS));
  return Math.max(0, fair - deadline);
}

/** Gives time back. No events if no clock is running. */
export function extendClock(state: GameState, milliseconds: number): CommonEvent[] {
  return secondsOf(state) === null ? [] : [{ type: "extended", milliseconds }];
}

/** Ends a game whose time is up: whoever is waited for loses, and if both are, nobody wins. */
export function timeOut(state: GameState): CommonEvent[] {
  if (secondsOf(state) === null) return [];
  const [late, alsoLate] = SEATS.filter((seat) => mustAct(viewOf(state, seat)));
  const winner = late === undefined || alsoLate !== undefined ? null : other(late);
  return [{ type: "timedOut" }, { type: "ended", winner }];
}
