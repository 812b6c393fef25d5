import pRetry from "p-retry";
import { type HostError, isTemporary } from "./errors.ts";

/** How long to keep trying, and whom to tell. */
export interface RetryOptions {
  /** Ends the tries, and rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
  /** How often to try again. Without it, there is no end. */
  readonly retries?: number;
  /** Told of the first failure, and with undefined of a success after it. */
  onConnection?(trouble: HostError | undefined): void;
}

/** Waits for so long, or until the signal aborts. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    signal?.addEventListener("abort", finish);
  });
}

/** Waits for some work, but for so long at most. The work goes on. */
export async function waitAtMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  const waiting = new AbortController();
  await Promise.race([work, pause(milliseconds, waiting.signal)]);
  waiting.abort();
}

/**
 * Makes a call again while the host is away or busy: after a quarter of a second at first, then at most every four,
 * and never before the server's `Retry-After`. The call must be safe to repeat, and is told if it is a repeat.
 */
export function retry<Answer>(
  call: (isRepeat: boolean) => Promise<Answer>,
  { signal, retries = Infinity, onConnection }: RetryOptions = {},
): Promise<Answer> {
  const attempt = async (number: number): Promise<Answer> => {
    const answer = await call(number > 1);
    if (number > 1 && !signal?.aborted) onConnection?.(undefined);
    return answer;
  };
  return pRetry(attempt, {
    retries,
    minTimeout: 250,
    maxTimeout: 4000,
    signal,
    async shouldRetry({ error, attemptNumber }) {
      if (!isTemporary(error) || signal?.aborted) return false;
      if (attemptNumber === 1) onConnection?.(error);
      if (error.retryAfter !== undefined) await pause(error.retryAfter * 1000, signal);
      return true;
    },
  });
}
