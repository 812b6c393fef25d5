import { blockWidth, type Line, span, widthOf, wrap } from "@gridplay/commands";
import type { App, Screen } from "./app.ts";
import { drawButtons, handleButtons } from "./buttons.ts";
import type { FooterEntry, KeyHint } from "./footer.ts";
import type { Input } from "./input.ts";
import { CENTRED, Panel, type Size } from "./panel.ts";
import { ScrollingText } from "./scrolling-text.ts";
import type { Extras } from "./terminal.ts";

/** What a frame and its padding take. */
const FRAME: Size = { width: 6, height: 4 };
const WIDEST = 76;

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
  buttons?(): readonly Button[];
  readonly isCentred?: boolean;
}

/** A framed text over the screen, which scrolls if it is long. Typing closes it, and goes to what lies below. */
export class Popup implements Screen {
  readonly isPopup = true;
  readonly panel: Panel;
  readonly #app: App;
  readonly #content: PopupContent;
  readonly #frame: Panel;
  readonly #text: ScrollingText;
  readonly #buttons: Panel;
  readonly #position: Panel;
  #chosen = 0;

  constructor(app: App, content: PopupContent) {
    this.#app = app;
    this.#content = content;
    // A blank column each side keeps the frame clear of what lies below.
    this.panel = new Panel(app.body, CENTRED);
    this.#frame = this.panel.addFrame(CENTRED);
    const align = content.isCentred ? "center" : "left";
    this.#text = new ScrollingText(this.#frame, { align, left: 0, right: -2 });
    this.#buttons = new Panel(this.#frame, { left: "center", bottom: 0 });
    this.#position = new Panel(this.#frame, { right: -1, bottom: -2, height: 1 });
  }

  update(size: Size): Extras {
    const { title, body } = this.#content;
    const room = Math.min(size.width - FRAME.width, WIDEST);
    const lines = body(room).flatMap((line) => wrap(line, room));
    const buttons = this.#drawButtons(room);
    const rows = Math.min(lines.length, size.height - FRAME.height - buttons.length);
    const width = Math.max(blockWidth([...lines, ...buttons]), widthOf(title) + 2) + FRAME.width;
    const height = rows + buttons.length + FRAME.height;
    this.panel.place({ width: Math.min(width + 2, size.width), height });
    this.#frame.place({ width, height }).setLabel([span(title, "title")]);
    this.#text.show(lines, rows);
    this.#buttons.place({ width: blockWidth(buttons), height: buttons.length }).show(buttons);
    const position = this.#text.overflows ? ` ${this.#text.position} ` : "";
    this.#position.place({ width: position.length }).show([[span(position, "dim")]]);
    return {};
  }

  keys(): FooterEntry[] {
    const keys: KeyHint[] = [];
    if (this.#text.overflows) keys.push(["upOrDown", "scroll"], ["space", "next page"]);
    if (this.#content.buttons) keys.push(["leftOrRight", "choose"], ["enter", "do it"]);
    return [...keys, ["escape", "close"]];
  }

  handle(input: Input): void {
    const { key } = input;
    const buttons = this.#content.buttons?.();
    const { chosen, isPressed } = handleButtons(input, this.#chosen, buttons?.length ?? 1);
    this.#chosen = chosen;
    this.#text.handle(input);
    const isDismissed =
      key === "escape" || input.text !== undefined || (key === "click" && buttons === undefined);
    if (isPressed || isDismissed) this.#app.close(this);
    if (isPressed) buttons?.[chosen]?.press?.();
    if (input.text !== undefined) this.#app.pass(input);
  }

  #drawButtons(width: number): Line[] {
    const labels = this.#content.buttons?.().map(({ label }) => label);
    return labels ? [[], ...drawButtons(labels, Math.min(this.#chosen, labels.length - 1), width)] : [];
  }
}

/** A pop-up that says a few sentences. */
export function newMessage(app: App, title: string, text: string, buttons?: readonly Button[]): Popup {
  const body = (): Line[] => text.split("\n").map((line) => [span(line)]);
  return new Popup(app, { title, body, buttons: buttons && (() => buttons) });
}

/** Opens such a pop-up. */
export function tell(app: App, title: string, text: string, buttons?: readonly Button[]): void {
  app.open(newMessage(app, title, text, buttons));
}
