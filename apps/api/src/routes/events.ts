import { check, type EventQuery, type Update, type WatchedUpdate } from "@gridplay/protocol";
import type { Call } from "../route.ts";
import { eventNumber } from "../schemas.ts";

/** What a game's events can be answered in besides JSON. */
export const EVENT_FORMATS = {
  "text/event-stream":
    "One message for each event, with its number as the `id`, so that the header `Last-Event-ID` resumes it. A comment comes every 15 seconds while nothing happens. The stream ends when a rematch begins, two minutes after the end of the game, or with a message of the type `problem`.",
};

/** A game's events, as a player or a spectator reaches them. */
type EventSource = (query: EventQuery) => Promise<Update | WatchedUpdate>;

/** Sends every event after a version, until nothing more can happen or the game has long been over. */
async function streamEvents(
  { stream, timing, signal }: Call,
  source: EventSource,
  after: number,
): Promise<undefined> {
  // A refusal must come before the stream begins, while it can still have its own status.
  let latest = await source({ after });
  return stream(async (events) => {
    let closingTime = Number.POSITIVE_INFINITY;
    while (!signal.aborted) {
      const { version, view } = latest;
      let number = version - latest.events.length;
      for (const data of latest.events) await events.send({ id: ++number, data });
      if (latest.events.length === 0) await events.heartbeat();
      if (view.phase === "ended")
        closingTime = Math.min(closingTime, Date.now() + timing.lingerSeconds * 1000);
      const wait = Math.min(timing.heartbeatSeconds, (closingTime - Date.now()) / 1000);
      if (view.rematch.id !== null || wait <= 0) return;
      latest = await source({ after: version, wait, signal });
    }
  });
}

/** Answers with a game's events: at once, after a wait, or as a stream. */
export function answerEvents(
  call: Call<{ after?: number; wait?: number }>,
  source: EventSource,
): Promise<unknown> {
  const { query, format, request, hold, signal } = call;
  const { after = 0, wait = 0 } = query;
  if (format === "text/event-stream")
    return streamEvents(
      call,
      source,
      check(eventNumber, request.get("Last-Event-ID") ?? after, "Last-Event-ID"),
    );
  return wait > 0 ? hold(() => source({ after, wait, signal })) : source({ after });
}
