import { flow, formatTimeLeft, type Line, span } from "@gridplay/commands";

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
  f6: "F6",
  "ctrl+c": "Ctrl-C",
  upOrDown: "Up/Down",
  leftOrRight: "Left/Right",
  arrows: "Arrows",
  letters: "A-Z",
  plusOrMinus: "+/-",
} as const;

/** The keys that are the first to give way to the others. */
const SPARE_KEYS = ["f2", "arrows", "f1"] as const;

const URGENT_MS = 10_000;

/** What each key, or group of keys, does, in the order shown. One that does nothing just now is left out, or false. */
export type Keys = { readonly [Key in keyof typeof LABELS]?: string | false | undefined };

/** What the footer shows: any notes, and then the keys. A click on a key presses it. */
export type Footer = Keys & { readonly notes?: Line };

/** As much of a footer as fits. Each key's spot has the key as its area. */
export function drawFooter({ notes = [], ...keys }: Footer, width: number): Line {
  const hints = Object.entries(keys).flatMap(([key, action]) => {
    const parts = [
      span(LABELS[key as keyof Keys], "code"),
      span(` ${action}`, key === "f6" ? "notice" : "dim"),
    ];
    return action ? [parts.map((part) => ({ ...part, spot: { area: key, index: 0 } }))] : [];
  });
  const entries = [...notes.map((note) => [note]), ...hints];
  const spare = flow(entries, width, 2).length > 1 && SPARE_KEYS.find((key) => keys[key]);
  if (spare) return drawFooter({ notes, ...keys, [spare]: false }, width);
  return entries.reduce<Line>((line, entry) => {
    const [longer = line, overflow] = flow([line, entry], width, 2);
    return overflow === undefined ? longer : line;
  }, []);
}

/** The time left, to stand before some other text; nothing without a clock. The last seconds show without colour too. */
export function drawClock(timeLeft: number | null): Line {
  if (timeLeft === null) return [];
  const text = `[${formatTimeLeft(timeLeft)}]`;
  return [timeLeft > URGENT_MS ? span(text, "code") : { ...span(text, "shipHit"), marked: true }, span(" ")];
}
