import { describeEvent } from "@gridplay/commands";
import type { SeenEvent, View } from "@gridplay/core";

/** A line of a game's log, with the event that it tells of. */
export interface LogLine {
  readonly text: string;
  readonly event: SeenEvent;
}

/** The lines for those of some events that have words. `view` is the one after them all. */
export function logOf(events: readonly SeenEvent[], view: View): LogLine[] {
  return events.flatMap((event) => {
    const text = describeEvent(event, view);
    return text === undefined ? [] : [{ text, event }];
  });
}
