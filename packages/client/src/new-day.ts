import { today } from "@gridplay/commands";

/** One timer that is set for midnight would be late after the device has slept, or changed its time zone. */
const CHECK_MS = 5000;

/** Calls a listener whenever the player's day has changed, until the signal aborts. */
export function onNewDay(listener: () => unknown, signal: AbortSignal): void {
  if (signal.aborted) return;
  let day = today();
  const timer = setInterval(() => {
    if (day === today()) return;
    day = today();
    listener();
  }, CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
