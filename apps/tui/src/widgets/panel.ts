import { gap, type Line, type Spot, slice, span, widthOf } from "@gridplay/commands";
import type { Widgets } from "blessed";
import type { Look } from "../console.ts";
import { formatLine, styleOf } from "../palette.ts";
import { newBox, withStandIns } from "./blessed.ts";
import type { Input, Point } from "./input.ts";

const WHEEL_LINES = 3;

/** Columns and rows. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where an element lies in its parent, in blessed's terms. */
type Position = Pick<Widgets.BoxOptions, "left" | "right" | "top" | "bottom" | "width" | "height">;

/** What a panel can be put in. */
export interface Parent {
  readonly element: Widgets.Node;
  readonly look: Look;
  readonly children: Set<Panel>;
}

export const CENTRED: Position = { left: "center", top: "center" };

/**
 * A blessed box that shows lines of spans, and knows which of them the mouse is on. Tags are off, so text stays
 * text. Lines come already wrapped, since blessed would break any word of more than ten letters.
 */
export class Panel {
  readonly element: Widgets.BoxElement;
  readonly look: Look;
  readonly children = new Set<Panel>();
  readonly #parent: Parent;
  #lines: readonly Line[] = [];
  #label = "";

  constructor(parent: Parent, options: Widgets.BoxOptions = {}) {
    this.#parent = parent;
    this.look = parent.look;
    this.element = newBox({ parent: parent.element, tags: false, wrap: false, ...options });
    parent.children.add(this);
  }

  /** Adds a panel with a border, and a margin inside it. */
  addFrame(options: Widgets.BoxOptions): Panel {
    const padding = { left: 2, right: 2, top: 1, bottom: 1 };
    return new Panel(this, { border: "line", padding, style: { border: this.#dim }, ...options });
  }

  /** Adds a line across, which can have a label. */
  addRule(options: Widgets.BoxOptions = {}): Panel {
    return new Panel(this, { height: 1, ch: this.look.glyphs.across, style: this.#dim, ...options });
  }

  /** The options of a box that scrolls, with a bar in its last column. */
  get scrolling(): Widgets.BoxOptions {
    const scrollbar = { ch: this.look.glyphs.bar, style: this.#dim };
    return { scrollable: true, alwaysScroll: true, scrollbar };
  }

  get #dim(): object {
    return styleOf(span("", "dim"), this.look.hasColour);
  }

  /** A line as blessed's content. */
  format(line: Line): string {
    return formatLine(line, this.look.hasColour, withStandIns);
  }

  show(lines: readonly Line[]): this {
    this.#lines = lines;
    const content = lines.map((line) => this.format(line)).join("\n");
    if (content !== this.element.content) this.element.setContent(content);
    return this;
  }

  /** Moves it; without a position, hides it. */
  place(position: Position | undefined): this {
    this.element.hidden = position === undefined;
    Object.assign(this.element.position, position);
    return this;
  }

  /** How wide a label can be. */
  get labelRoom(): number {
    return Number(this.element.width) - 5;
  }

  setLabel(line: Line): this {
    const room = this.labelRoom;
    const text = widthOf(line) <= room ? line : [...slice(line, 0, room - 2), span("..", "dim")];
    const label = widthOf(text) === 0 ? "" : this.format([gap(1), ...text, gap(1)]);
    // blessed misplaces a label that is set a second time, so a changed one is made anew.
    if (label !== this.#label) this.element.removeLabel();
    if (label !== this.#label && label !== "") this.element.setLabel(label);
    this.#label = label;
    return this;
  }

  /** Where on the screen its top left corner is. */
  get origin(): Point {
    return { x: Number(this.element.aleft), y: Number(this.element.atop) };
  }

  contains({ x, y }: Point): boolean {
    const { origin, element } = this;
    const [column, row] = [x - origin.x, y - origin.y];
    return column >= 0 && column < Number(element.width) && row >= 0 && row < Number(element.height);
  }

  /** What is drawn at a point of the screen, here or in a panel within. */
  spotAt(point: Point): Spot | undefined {
    if (this.element.hidden || !this.contains(point)) return undefined;
    const [column, row] = [point.x - this.origin.x, point.y - this.origin.y];
    const own = slice(this.#lines[row] ?? [], column, column + 1).find(({ text }) => text !== "")?.spot;
    return own ?? [...this.children].map((child) => child.spotAt(point)).find(Boolean);
  }

  destroy(): void {
    this.#parent.children.delete(this);
    this.element.destroy();
  }
}

/** Lines in a box that may be too low for them, and the keys that scroll it. */
export class ScrollingText {
  readonly panel: Panel;
  #shown = { rows: 1, of: 1 };

  constructor(parent: Panel, options: Widgets.BoxOptions) {
    this.panel = new Panel(parent, { ...parent.scrolling, ...options });
  }

  get overflows(): boolean {
    return this.#shown.rows < this.#shown.of;
  }

  /** Such as `1 to 18 of 60`. */
  get position(): string {
    const top = this.panel.element.childBase;
    return `${top + 1} to ${top + this.#shown.rows} of ${this.#shown.of}`;
  }

  show(lines: readonly Line[], rows: number): void {
    this.#shown = { rows, of: lines.length };
    // Scrolling by nothing brings it back within lines that have become fewer.
    this.panel.place({ height: rows }).show(lines).element.scroll(0);
  }

  handle({ key }: Input): void {
    const { rows, of } = this.#shown;
    const by = {
      up: -1,
      down: 1,
      wheelup: -WHEEL_LINES,
      wheeldown: WHEEL_LINES,
      pageup: -rows,
      pagedown: rows,
      space: rows,
      home: -of,
      end: of,
    }[key];
    if (by !== undefined) this.panel.element.scroll(by);
  }
}
