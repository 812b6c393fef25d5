import { setTimeout as sleep } from "node:timers/promises";
import { isTemporary } from "@gridplay/protocol";
import { warn } from "./output.ts";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
/** An address that has never answered is more likely wrong than restarting. */
const RETRIES_AT_FIRST = 3;

/** Makes a call to a server, again and again until it gets through. The call must be safe to repeat. */
export type Retry = <Answer>(call: () => Promise<Answer>) => Promise<Answer>;

/** A {@link Retry} for one server, which rides out its restarts and obeys its `Retry-After`. */
export function createRetry(): Retry {
  let hasAnswered = false;
  return async (call) => {
    for (let failures = 0; ; failures++) {
      try {
        const answer = await call();
        hasAnswered = true;
        if (failures > 0) warn("The server answers again.");
        return answer;
      } catch (error) {
        if (!isTemporary(error)) throw error;
        hasAnswered ||= error.retryAfter !== undefined;
        if (!hasAnswered && failures >= RETRIES_AT_FIRST) throw error;
        if (hasAnswered && failures === 0) warn(`${error.message} Waiting to try again.`);
        const backOff = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
        await sleep(Math.max(backOff, (error.retryAfter ?? 0) * 1000));
      }
    }
  };
}
