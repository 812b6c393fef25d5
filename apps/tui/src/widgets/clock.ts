import { formatTimeLeft, type Line, span } from "@gridplay/commands";

const URGENT_MS = 10_000;

/** The time left, to stand before some other text; nothing without a clock. The last seconds show without colour too. */
export function drawClock(timeLeft: number | null): Line {
  if (timeLeft === null) return [];
  const text = `[${formatTimeLeft(timeLeft)}]`;
  return [timeLeft > URGENT_MS ? span(text, "code") : { ...span(text, "shipHit"), marked: true }, span(" ")];
}

/** The milliseconds until a clock shows its next second. */
export function untilNextTick(timeLeft: number): number {
  return (timeLeft % 1000) + 1;
}
