import {
  type EventQuery,
  type GameReview,
  LONGEST_WAIT_SECONDS,
  type ReviewProgress,
} from "@gridplay/protocol";
import type { Call, Connection } from "./connection.ts";

const WAIT_GRACE_SECONDS = 10;
const LAST_LOOK_SECONDS = 2;
const REVIEW_SECONDS = 300;

/** Asks for what comes after a version, and waits for it. A wait that is cut short still answers as things stand. */
export async function longPoll<Answer>(
  send: (call: Call) => Promise<Answer>,
  call: Call,
  { after, wait: wanted = 0, signal }: EventQuery,
): Promise<Answer> {
  const wait = Math.min(wanted, LONGEST_WAIT_SECONDS);
  try {
    const timeoutSeconds = wait + WAIT_GRACE_SECONDS;
    return await send({ ...call, query: { ...call.query, after, wait }, timeoutSeconds, signal });
  } catch (error) {
    if (!signal?.aborted) throw error;
    return send({ ...call, query: { ...call.query, after }, timeoutSeconds: LAST_LOOK_SECONDS });
  }
}

/** Asks for a review, and passes its progress on. */
export function fetchReview(
  connection: Connection,
  call: Call,
  onProgress?: ReviewProgress,
): Promise<GameReview> {
  const steps: GameReview["steps"][number][] = [];
  const tell = ({ done, total, latest }: { done: number; total: number; latest: GameReview }): void => {
    steps.push(...latest.steps);
    // All of one review's steps are of its game.
    onProgress?.(done, total, { ...latest, steps: [...steps] } as GameReview);
  };
  return connection.sendLong({ ...call, timeoutSeconds: REVIEW_SECONDS }, tell);
}
