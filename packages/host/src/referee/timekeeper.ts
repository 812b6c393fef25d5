import {
  DAY_MS,
  type Disruption,
  extendClock,
  newSecret,
  runningClock,
  timeOut,
  timeOwed,
} from "@gridplay/core";
import { hasCode } from "@gridplay/protocol";
import { repeat } from "../scheduling.ts";
import type { ClockStore, Uptime } from "../storage/store.ts";
import type { Referee } from "./referee.ts";

const TICK_MS = 250;
/** A server that has been silent for this long has stopped, slept or lost its database. */
const SILENCE_MS = 4000;
/** Signs of life are written often only while a deadline is near, so that a long game does not keep a disk busy. */
const NEAR_MS = 120_000;
const BEAT_MS = { near: 1000, far: 30_000 };
const UPTIMES_KEPT_MS = 365 * DAY_MS;

/** What the servers' uptimes, in the order of their beginnings, say of the time from `since` to `now`. */
function disruptionOf(uptimes: readonly Uptime[], since: number, now: number): Disruption {
  let [downtime, latest, covered] = [0, 0, since];
  for (const uptime of uptimes.filter(({ until }) => until > since)) {
    downtime += Math.max(0, uptime.since - covered);
    covered = Math.max(covered, uptime.until);
    latest = Math.max(latest, uptime.until < now - SILENCE_MS ? uptime.until : uptime.since);
  }
  return { downtime, latest };
}

/**
 * Ends the games whose time is up, and gives back the time that an outage took. Each server runs one, and leaves a
 * record of when it ran. Both are commits like any other, so each happens once however many servers try.
 */
export class Timekeeper {
  readonly #referee: Referee;
  readonly #store: ClockStore;
  /** This server's present uptime; undefined before the first beat, and after a failure. */
  #uptime: Uptime | undefined;
  #savedAt = 0;
  #nextDeadline: number | undefined;
  /** Whether every clock must be looked at, since an uptime has begun. */
  #isBack = false;
  readonly #unreadable = new Set<string>();

  constructor(referee: Referee, store: ClockStore) {
    this.#referee = referee;
    this.#store = store;
  }

  /** Keeps the clocks until the signal aborts. `onError` hears of the first of each run of failures. */
  async run(signal: AbortSignal, onError: (error: unknown) => void): Promise<void> {
    // This cuts a long sweep short.
    signal.addEventListener("abort", () => (this.#uptime = undefined));
    // Beats go on beside a long sweep, which would otherwise look like an outage.
    await Promise.all([
      repeat(() => this.beat(), TICK_MS, signal, onError),
      repeat(() => this.sweep(), TICK_MS, signal, onError),
    ]);
  }

  /** Notes that this server runs and reaches its database. `run` calls it several times a second. */
  async beat(): Promise<void> {
    try {
      const next = await this.#store.nextDeadline();
      const now = this.#referee.now();
      const before = this.#runningUptime(now);
      const uptime = { id: newSecret(), since: now, ...before, until: now };
      if (before === undefined) this.#savedAt = 0;
      if (next !== undefined && now - this.#savedAt >= BEAT_MS[next - now < NEAR_MS ? "near" : "far"]) {
        await this.#store.saveUptime(uptime);
        this.#savedAt = now;
      }
      this.#isBack ||= before === undefined && next !== undefined;
      [this.#uptime, this.#nextDeadline] = [uptime, next];
    } catch (error) {
      this.#uptime = undefined;
      throw error;
    }
  }

  /** Deals with the games that the last beat found due, or after a break with all that have a clock. */
  async sweep(): Promise<void> {
    const [now, isBack] = [this.#referee.now(), this.#isBack];
    if (!isBack && (this.#nextDeadline ?? Infinity) > now) return;
    this.#isBack = false;
    if (isBack) await this.#store.dropUptimes(now - UPTIMES_KEPT_MS);
    const ids = await this.#store.dueGames(isBack ? Number.MAX_SAFE_INTEGER : now);
    const uptimes = await this.#store.uptimes();
    for (const id of ids.filter((each) => !this.#unreadable.has(each))) {
      // If this server has been away meanwhile, the uptimes that were read do not show it.
      if (!uptimes.some((uptime) => uptime.id === this.#runningUptime(this.#referee.now())?.id)) return;
      await this.#settle(id, uptimes, now);
    }
  }

  #runningUptime(now: number): Uptime | undefined {
    return this.#uptime && Math.abs(now - this.#uptime.until) <= SILENCE_MS ? this.#uptime : undefined;
  }

  async #settle(id: string, uptimes: readonly Uptime[], now: number): Promise<void> {
    try {
      await this.#referee.change(id, ({ entries, state }) => {
        const clock = runningClock(entries, state);
        if (clock === undefined) return { events: [] };
        const owed = timeOwed(clock, disruptionOf(uptimes, clock.since, now));
        if (owed > 0) return { events: extendClock(state, owed) };
        return { events: clock.deadline <= now ? timeOut(state) : [] };
      });
    } catch (error) {
      if (hasCode(error, "damaged-game", "newer-format")) this.#unreadable.add(id);
      else if (!hasCode(error, "no-such-game")) throw error;
    }
  }
}
