import { flow, formatTimeLeft, type Line, type Span, span } from "@gridplay/commands";

const LABELS = {
  enter: "Enter",
  escape: "Esc",
  tab: "Tab",
  space: "Space",
  delete: "Del",
  f1: "F1",
  f2: "F2",
  f3: "F3",
  f4: "F4",
  f5: "F5",
  "ctrl+c": "Ctrl-C",
  upOrDown: "Up/Down",
  leftOrRight: "Left/Right",
  arrows: "Arrows",
  letters: "A-Z",
} as const;

const URGENT_MS = 10_000;

/** A key, or a group of keys, and what it does. A click on it presses the key. */
export type KeyHint = readonly [key: keyof typeof LABELS, action: string];

/** What the footer shows: keys, and any other text. */
export type FooterEntry = KeyHint | Span;

/** As many of the entries as fit. Each key's spot has its index among them. */
export function drawFooter(entries: readonly FooterEntry[], width: number): Line {
  return entries.reduce<Line>((line, entry, index) => {
    const parts = "text" in entry ? [entry] : [span(LABELS[entry[0]], "code"), span(` ${entry[1]}`, "dim")];
    const [longer = line, overflow] = flow(
      [line, parts.map((part) => ({ ...part, spot: { area: "key", index } }))],
      width,
      2,
    );
    return overflow === undefined ? longer : line;
  }, []);
}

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
