import type { CommonView } from "@gridplay/core";

/** An answer that may have a clock running. */
interface Timed {
  readonly view: Pick<CommonView, "deadline">;
  readonly serverTime?: string | undefined;
}

/** Counts down to a deadline by the server's time, however wrong the device's is. */
export class Countdown {
  /** How far the server's time is ahead of the device's. */
  #offset = 0;
  #latest: string | undefined;

  /** Takes the server's time from an answer that has just come. An answer that is heard again, or late, is ignored. */
  hear({ serverTime }: Timed): void {
    if (serverTime === undefined || serverTime <= (this.#latest ?? "")) return;
    this.#latest = serverTime;
    this.#offset = Date.parse(serverTime) - Date.now();
  }

  /** The milliseconds until a view's deadline, never below 0; null if no clock is running. */
  timeLeft({ deadline }: Timed["view"]): number | null {
    return deadline ? Math.max(0, Date.parse(deadline) - Date.now() - this.#offset) : null;
  }
}
