/* A screen says what it shows as a tree of boxes, which blessed lays out and draws. */

import {
  blockWidth,
  fit,
  type Glyphs,
  gap,
  type Line,
  shorten,
  slice,
  span,
  widthOf,
} from "@gridplay/commands";
import type { Widgets } from "blessed";
import type { Input, Point } from "./input.ts";

/** Columns and rows. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

type Layout = Pick<Widgets.BoxOptions, "left" | "right" | "top" | "bottom" | "border" | "padding">;

/** A blessed box as data. Without a size it has that of its lines. */
export interface Box extends Layout, Partial<Size> {
  /** They come already wrapped, since blessed would break any word of more than ten letters. */
  readonly lines?: readonly Line[];
  readonly boxes?: readonly Box[];
  /** Where in it text is being typed. */
  readonly caret?: Point | undefined;
  /** The text of its lines, if the terminal is to take them for one line when they are selected. */
  readonly copyable?: string | undefined;
}

/** What a frame and its padding take. */
export const FRAME: Size = { width: 6, height: 4 };
/** What a rule takes besides its label. */
export const AROUND_LABEL = 5;
const WHEEL_LINES = 3;

export function centred(lines: readonly Line[], width = blockWidth(lines)): Line[] {
  return lines.map((line) => fit(line, width, "centre"));
}

/** Paragraphs with a blank line between each two. */
export function spaced<Item>(paragraphs: readonly (readonly Item[])[]): (Item | Line)[] {
  return paragraphs.flatMap((paragraph) => [[], ...paragraph]).slice(1);
}

/** A line in at most this width, ending in dots if it was cut. */
export function shortenLine(line: Line, width: number): Line {
  return widthOf(line) <= width ? line : [...slice(line, 0, width - 2), span("..", "dim")];
}

/** A line across, with a label near its start. */
export function drawRule(width: number, { across }: Glyphs, label: Line = []): Line {
  const text = label.length === 0 ? [] : [gap(1), ...shortenLine(label, width - AROUND_LABEL), gap(1)];
  return [span(across.repeat(2), "dim"), ...text, span(across.repeat(width - 2 - widthOf(text)), "dim")];
}

/** A box in a frame, with buttons below it. The title stands in the upper border, and the note in the lower. */
export function drawFrame(title: string, body: Box & Size, buttons: readonly Line[] = [], note = ""): Box {
  const width = Math.max(body.width, blockWidth(buttons)) + FRAME.width;
  const height = body.height + buttons.length + FRAME.height;
  const padding = { left: 2, right: 2, top: 1, bottom: 1 };
  // A scroll bar stands in the padding.
  const inside: Box[] = [
    { ...body, width: body.width + 2 },
    { left: "center", bottom: 0, lines: buttons },
  ];
  return {
    // A blank column each side keeps the frame clear of what lies below.
    width: width + 2,
    height,
    boxes: [
      { left: 1, width, height, border: "line", padding, boxes: inside },
      { left: 3, lines: [[span(title && ` ${shorten(title, width - AROUND_LABEL)} `, "title")]] },
      { right: 3, bottom: 0, lines: [[span(note && ` ${note} `, "dim")]] },
    ],
  };
}

/** Which part is in view of lines that may be too many for their room. */
export class Scroll {
  /** The first line in view. Drawing brings it back within the lines. */
  top = 0;
  readonly #bar: string;
  #shown = { rows: 0, of: 0 };

  constructor({ bar }: Glyphs) {
    this.#bar = bar;
  }

  /** Such as `1 to 18 of 60`; empty while all is in view. */
  get position(): string {
    const { rows, of } = this.#shown;
    return rows < of ? `${this.top + 1} to ${this.top + rows} of ${of}` : "";
  }

  /** Scrolls as little as brings these lines into a view of so many rows. */
  reveal(first: number, last: number, rows: number): void {
    this.top = Math.max(Math.min(this.top, first), last - rows + 1);
  }

  /** The lines in view. If there are others, a bar stands in the column after `width`. */
  draw(lines: readonly Line[], { width, height }: Size): Line[] {
    const hidden = Math.max(0, lines.length - height);
    this.top = Math.max(0, Math.min(this.top, hidden));
    this.#shown = { rows: height, of: lines.length };
    const barRow = hidden > 0 && Math.round((this.top / hidden) * (height - 1));
    return lines
      .slice(this.top, this.top + height)
      .map((line, row) => (row === barRow ? [...fit(line, width), span(this.#bar, "dim")] : line));
  }

  handle({ key }: Input): void {
    const { rows, of } = this.#shown;
    const back = { up: 1, wheelup: WHEEL_LINES, pageup: rows, home: of }[key] ?? 0;
    const on = { down: 1, wheeldown: WHEEL_LINES, pagedown: rows, space: rows, end: of }[key] ?? 0;
    this.top = Math.max(0, Math.min(this.top + on - back, of - rows));
  }
}
