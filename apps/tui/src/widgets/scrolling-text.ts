import type { Line } from "@gridplay/commands";
import type { Widgets } from "blessed";
import type { Input } from "./input.ts";
import { Panel } from "./panel.ts";

const WHEEL_LINES = 3;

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
