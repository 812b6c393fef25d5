import { HostError, hasCode, messageOf, pause } from "@gridplay/host";

const WAIT_SECONDS = 25;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

/** What a follower hears of its connection. */
export interface ConnectionListener {
  /** The server cannot be reached, or with undefined that it can again. Following goes on by itself. */
  onConnection?(trouble: HostError | undefined): void;
  /** The server has refused for good, and following has stopped. */
  onLost?(error: HostError): void;
}

/** Repeats a long poll through dropped connections, until it gives false or the signal aborts. */
export async function keepAsking(
  ask: (wait: number) => Promise<boolean>,
  listener: ConnectionListener,
  signal: AbortSignal,
): Promise<void> {
  for (let failures = 0; !signal.aborted; ) {
    try {
      // After a failure, ask without waiting, so that the news of being back comes at once.
      const goesOn = await ask(failures > 0 ? 0 : WAIT_SECONDS);
      if (failures > 0) listener.onConnection?.(undefined);
      if (!goesOn) return;
      failures = 0;
    } catch (cause) {
      if (signal.aborted) return;
      const error =
        cause instanceof HostError ? cause : new HostError("unavailable", messageOf(cause), { cause });
      if (!hasCode(error, "unavailable", "rate-limited")) return listener.onLost?.(error);
      if (failures === 0) listener.onConnection?.(error);
      await pause(Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS), signal);
    }
  }
}
