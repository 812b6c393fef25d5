import { onNewDay } from "@gridplay/client";

/** Calls `load` now, and whenever the player's progress may have changed: in another tab, with their data, or overnight. */
export function followProgress(load: () => unknown, signal: AbortSignal): void {
  for (const type of ["focus", "gridplay:restored", "gridplay:deleted", "gridplay:cleared"] as const)
    addEventListener(type, load, { signal });
  onNewDay(load, signal);
  load();
}
