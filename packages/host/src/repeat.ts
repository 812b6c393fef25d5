import { pause } from "@gridplay/protocol";

/**
 * A server's upkeep: does some work at once, and again after each pause, until the signal aborts. It resolves when
 * the work is no longer under way. `onError` hears of the first of each run of failures.
 */
export async function repeat(
  work: () => Promise<unknown>,
  pauseMs: number,
  signal: AbortSignal,
  onError: (error: unknown) => void,
): Promise<void> {
  for (let isFailing = false; !signal.aborted; await pause(pauseMs, signal)) {
    try {
      await work();
      isFailing = false;
    } catch (error) {
      if (!isFailing && !signal.aborted) onError(error);
      isFailing = true;
    }
  }
}
