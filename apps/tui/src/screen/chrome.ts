import {
  blockWidth,
  fit,
  type Glyphs,
  gap,
  type Ink,
  type Line,
  slice,
  span,
  widthOf,
} from "@gridplay/commands";
import type { Size } from "./terminal.ts";

/** A click on a spot whose area starts like this presses the key that the rest of it names. */
export const KEY_AREA = "key:";

/** An entry of the footer: a key as it is printed, and what it does. One that is a single key can be clicked. */
export type KeyHint = readonly [key: string, action: string];

const CLICKABLE: Readonly<Record<string, string>> = { Esc: "escape", Del: "delete", Space: "space" };

/** As many of the keys as fit. */
export function drawKeys(hints: readonly KeyHint[], width: number): Line {
  let line: Line = [];
  for (const [key, action] of hints) {
    const spot = { area: KEY_AREA + (CLICKABLE[key] ?? key.toLowerCase()), index: 0 };
    const longer = [
      ...line,
      gap(line.length > 0 ? 2 : 0),
      { ...span(key, "code"), spot },
      { ...span(` ${action}`, "dim"), spot },
    ];
    if (widthOf(longer) <= width) line = longer;
  }
  return line;
}

/** A rule across, with a text at its left end, and another at its right if there is room. */
export function drawRule(left: Line, right: Line, width: number, { across }: Glyphs): Line {
  const stroke = (length: number): Line => [span(across.repeat(Math.max(0, length)), "dim")];
  const padded = (text: Line): Line => (widthOf(text) === 0 ? [] : [gap(1), ...text, gap(1)]);
  const start = [...stroke(1), ...padded(left)];
  const end = widthOf(start) + widthOf(right) + 4 <= width ? [...padded(right), ...stroke(1)] : [];
  return fit([...start, ...stroke(width - widthOf(start) - widthOf(end)), ...end], width);
}

/** Lines in a frame, with a title in its top and a remark in its bottom. */
export function drawBox(title: string, lines: readonly Line[], remark: string, glyphs: Glyphs): Line[] {
  const width = Math.max(blockWidth(lines), widthOf(title) + 2, widthOf(remark) + 4) + 4;
  const edge = (corners: string, rule: Line): Line => [
    span(corners.charAt(0), "dim"),
    ...rule,
    span(corners.charAt(2), "dim"),
  ];
  const wall = span(glyphs.down, "dim");
  return [
    edge(glyphs.top, drawRule([span(title, "title")], [], width, glyphs)),
    ...[[], ...lines, []].map((line) => [wall, gap(2), ...fit(line, width - 2), wall]),
    edge(glyphs.bottom, drawRule([], [span(remark, "dim")], width, glyphs)),
  ];
}

/** The margin that centres something of this length. */
export function marginFor(length: number, room: number): number {
  return Math.max(0, Math.floor((room - length) / 2));
}

/** A block moved right and down. */
export function shifted(lines: readonly Line[], left: number, top = 0): Line[] {
  return [...Array<Line>(top).fill([]), ...lines.map((line) => [gap(left), ...line])];
}

/** A block in the middle of a screen, whose other parts no longer answer to the mouse. */
export function overlay(under: readonly Line[], block: readonly Line[], { width, height }: Size): Line[] {
  // A blank column each side keeps the block clear of what lies below.
  const breadth = Math.min(width, blockWidth(block) + 2);
  const [left, top] = [marginFor(breadth, width), marginFor(block.length, height)];
  return Array.from({ length: height }, (_, y) => {
    const line = fit(
      (under[y] ?? []).map(({ spot: _spot, ...part }) => part),
      width,
    );
    const over = block[y - top];
    return over
      ? [...slice(line, 0, left), ...fit(over, breadth, "centre"), ...slice(line, left + breadth, width)]
      : line;
  });
}

/** Five rows of three dots for each letter that a banner needs. A row is a digit: its bits are the dots. */
const FONT: Readonly<Record<string, string>> = {
  A: "25755",
  C: "34443",
  D: "65556",
  E: "74647",
  F: "74644",
  G: "34553",
  I: "72227",
  L: "44447",
  N: "65555",
  O: "25552",
  P: "65644",
  R: "65655",
  T: "72222",
  V: "55552",
  W: "55775",
  Y: "55222",
};

/** A word in letters five rows high, or in plain ones where those would be too wide. */
export function drawBanner(word: string, ink: Ink, width: number, { bar }: Glyphs): Line[] {
  const rows = [0, 1, 2, 3, 4].map((row) =>
    [...word]
      .map((letter) =>
        [4, 2, 1].map((dot) => (Number(FONT[letter]?.[row]) & dot ? bar : " ").repeat(2)).join(""),
      )
      .join(" "),
  );
  const big = rows.map((row) => [span(row, ink)]);
  return blockWidth(big) <= width ? big : [[span([...word].join(" "), ink)]];
}
