import { type CommonView, runningClock } from "@gridplay/core";
import type { History } from "@gridplay/protocol";

/** A view as it is answered: if a clock is running, with its deadline, and the time to count down from. */
export function withDeadline<Seen extends CommonView>(
  view: Seen,
  { entries, state }: History,
  now: () => number,
): { readonly view: Seen; readonly serverTime?: string } {
  const clock = runningClock(entries, state);
  if (clock === undefined) return { view };
  const deadline = new Date(clock.deadline).toISOString();
  return { view: { ...view, deadline }, serverTime: new Date(now()).toISOString() };
}
