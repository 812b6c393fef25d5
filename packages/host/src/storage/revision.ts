import { SEATS } from "@gridplay/core";
import type { Commit, Seating } from "./store.ts";

/** Whether a game with this version and seating is still as a write expects it. For those who implement a store. */
export function isAtRevision(
  expected: Pick<Commit, "version" | "seating">,
  version: number,
  seating: Seating,
): boolean {
  const wanted = expected.seating ?? seating;
  return expected.version === version && SEATS.every((seat) => wanted[seat] === seating[seat]);
}
