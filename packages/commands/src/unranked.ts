import { listOf } from "@gridplay/core";

/** Why a game sets no high score, as a sentence; nothing if it can. */
export function describeUnranked(reasons: readonly string[]): string[] {
  return reasons.length === 0 ? [] : [`This game is unranked: it had ${listOf(reasons)}.`];
}
