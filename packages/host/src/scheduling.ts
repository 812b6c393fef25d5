import { HostError, pause } from "@gridplay/protocol";

/** A move needs several turns of the event loop, and waits this long for each at worst. */
const SLICE_MS = 3;
/** Each conflict means that someone else's change went through, and a whole room can join a tournament at once. */
const MOST_TRIES = 100;

let sliceEnd = 0;

/** Awaited between the steps of long work, so that other players' requests go through meanwhile. */
export async function letOthersRun(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MS;
}

/** Runs the work under one key in order, and that under different keys side by side. */
export class KeyedQueue {
  readonly #last = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const tidy = (): void => {
      if (this.#last.get(key) === settled) this.#last.delete(key);
    };
    const settled = result.then(tidy, tidy);
    this.#last.set(key, settled);
    return result;
  }
}

/** Repeats an attempt for as long as it gives undefined, which means that another process has got in first. */
export async function retryOnConflict<T>(attempt: (tries: number) => Promise<T | undefined>): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcome = await attempt(tries);
    if (outcome !== undefined) return outcome;
  }
  throw new HostError("unavailable", "Others are changing that too fast to get yours in. Try again.");
}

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
