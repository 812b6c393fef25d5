import { blockWidth, fit, flow, type Line, span, wrap } from "@gridplay/commands";
import { drawBox, type KeyHint, overlay } from "./chrome.ts";
import type { Input } from "./input.ts";
import type { Scene, Stage } from "./stage.ts";
import type { Frame, Size } from "./terminal.ts";

/** What a frame and its padding take. */
const FRAME: Size = { width: 6, height: 4 };
const WIDEST = 76;
const WHEEL_LINES = 3;

/** A choice at the foot of a pop-up. Choosing it closes the pop-up. */
export interface Button {
  readonly label: string;
  press?(): void;
}

/** What a pop-up shows. */
export interface PopupContent {
  readonly title: string;
  /** Lines that are wider than `width` are wrapped. */
  body(width: number): readonly Line[];
  readonly buttons?: readonly Button[];
  readonly isCentred?: boolean;
}

/** A framed text over the screen, which scrolls if it is long. Typing closes it, and goes to what lies below. */
export class Popup implements Scene {
  readonly #stage: Stage;
  readonly #content: PopupContent;
  #top = 0;
  #page = 1;
  #isLong = false;
  #chosen = 0;

  constructor(stage: Stage, content: PopupContent) {
    this.#stage = stage;
    this.#content = content;
  }

  draw(size: Size, under: () => Frame | undefined): Frame {
    const { title, body, isCentred } = this.#content;
    const room = Math.min(size.width - FRAME.width, WIDEST);
    const lines = body(room).flatMap((line) => wrap(line, room));
    const buttons = this.#drawButtons(room);
    this.#page = size.height - FRAME.height - buttons.length;
    this.#isLong = lines.length > this.#page;
    this.#top = Math.max(0, Math.min(this.#top, lines.length - this.#page));

    const width = blockWidth([...lines, ...buttons]);
    const shown = [
      ...lines
        .slice(this.#top, this.#top + this.#page)
        .map((line) => fit(line, width, isCentred ? "centre" : "left")),
      ...buttons.map((line) => fit(line, width, "centre")),
    ];
    const remark = this.#isLong ? `${this.#top + 1} to ${this.#top + this.#page} of ${lines.length}` : "";
    return { lines: overlay(under()?.lines ?? [], drawBox(title, shown, remark, this.#stage.glyphs), size) };
  }

  keys(): KeyHint[] {
    const scroll: KeyHint[] = this.#isLong
      ? [
          ["Up/Down", "scroll"],
          ["Space", "next page"],
        ]
      : [];
    const choose: KeyHint[] = this.#content.buttons
      ? [
          ["Left/Right", "choose"],
          ["Enter", "do it"],
        ]
      : [];
    return [...scroll, ...choose, ["Esc", "close"]];
  }

  handle(input: Input): void {
    const { key, spot, isRepeat } = input;
    const count = this.#content.buttons?.length ?? 1;
    const scrolls: Record<string, number> = {
      up: -1,
      down: 1,
      wheelup: -WHEEL_LINES,
      wheeldown: WHEEL_LINES,
      pageup: -this.#page,
      pagedown: this.#page,
      space: this.#page,
      home: -Infinity,
      end: Infinity,
    };
    this.#top += scrolls[key] ?? 0;
    if (key === "left" || key === "backtab") this.#chosen = (this.#chosen + count - 1) % count;
    if (key === "right" || key === "tab") this.#chosen = (this.#chosen + 1) % count;
    if (spot?.area === "button") this.#chosen = spot.index;

    const isPressed = (key === "enter" && !isRepeat) || (key === "click" && spot?.area === "button");
    const isDismissed =
      key === "escape" || key === "text" || (key === "click" && this.#content.buttons === undefined);
    if (isPressed || isDismissed) this.#stage.close(this);
    if (isPressed) this.#content.buttons?.[this.#chosen]?.press?.();
    if (key === "text") this.#stage.pass(input);
  }

  #drawButtons(width: number): Line[] {
    const buttons = this.#content.buttons?.map(({ label }, index) => [
      { ...span(`[ ${label} ]`, "code"), selected: index === this.#chosen, spot: { area: "button", index } },
    ]);
    return buttons ? [[], ...flow(buttons, width, 2)] : [];
  }
}

/** Opens a pop-up that says a few sentences. */
export function tell(stage: Stage, title: string, text: string, buttons?: readonly Button[]): void {
  stage.open(new Popup(stage, { title, body: () => text.split("\n").map((line) => [span(line)]), buttons }));
}
