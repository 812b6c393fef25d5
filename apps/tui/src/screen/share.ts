/* Things to pass on. They have no frame, and leave the mouse to the terminal, so that they can be selected whole. */

import type { SharedLink } from "@gridplay/client";
import { type Line, shareLines, span, UNICODE, wrap } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import { describeLink } from "../messages.ts";
import { besideQr } from "../qr.ts";
import { type App, Screen } from "../widgets/app.ts";
import type { Footer } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { Panel, type Size } from "../widgets/panel.ts";
import type { Extras } from "../widgets/terminal.ts";

const LINK_COPIED = "Sent to your terminal's clipboard. If it did not arrive, select the link.";
const LINES_COPIED = "Sent to your terminal's clipboard. If they did not arrive, select them.";
const LINES_ADVICE = "These lines spoil nothing. Select them, or press Enter to copy them.";
const TOO_LONG = "The link is too long for this window. Enter copies it all the same.";
const NO_ROOM = "A larger window has room for its QR code.";
const WIDEST_ADVICE = 76;

/** A text under a title, which Enter copies. Typing closes it, and goes to what lies below. */
abstract class CopyScreen extends Screen {
  protected isCopied = false;
  readonly #text: string;
  readonly #rule = this.panel.addRule({ top: 0 });

  constructor(app: App, text: string) {
    super(app, new Panel(app.body, { top: "center" }));
    this.#text = text;
  }

  handle(input: Input): void {
    if (input.key === "enter" && !input.isRepeat) {
      this.app.copy(this.#text);
      this.isCopied = true;
    }
    if (input.key === "escape" || input.text !== undefined) this.close();
    if (input.text !== undefined) this.app.pass(input);
  }

  protected show(title: string, lines: readonly Line[]): void {
    this.panel.place({ height: lines.length + 1 }).show([[], ...lines]);
    this.#rule.setLabel([span(title, "title")]);
  }
}

/** A link, with its QR code if that fits. */
export class LinkScreen extends CopyScreen {
  readonly #shared: SharedLink;

  constructor(app: App, shared: SharedLink) {
    super(app, shared.link);
    this.#shared = shared;
  }

  update({ width, height }: Size): Extras {
    const { title, link } = this.#shared;
    const whole = wrap([span(link)], width);
    const fits = whole.length + this.#drawAdvice(width, false).length < height;
    const linkLines = fits ? whole : wrap([span(TOO_LONG, "notice")], width);
    const room = { width, height: height - linkLines.length - 1 };
    const body = besideQr(link, this.panel.look, room, (rest) => this.#drawAdvice(rest, rest < width));
    const above = body.length + 2 <= room.height ? [[], ...body, []] : body;
    this.show(title, [...above, ...linkLines]);
    const at = { x: 0, y: this.panel.origin.y + 1 + above.length };
    return { isSelectable: true, ...(fits && { copyable: { at, text: link } }) };
  }

  keys(): Footer {
    return { enter: "copy the link", escape: "back" };
  }

  #drawAdvice(width: number, hasQr: boolean): Line[] {
    const paragraphs = describeLink(this.#shared).map((text) => span(text));
    if (!hasQr && this.app.glyphs === UNICODE) paragraphs.push(span(NO_ROOM, "dim"));
    return [...paragraphs, ...(this.isCopied ? [span(LINK_COPIED, "good")] : [])]
      .flatMap((paragraph) => [[], ...wrap([paragraph], Math.min(width, WIDEST_ADVICE))])
      .slice(1);
  }
}

/** A puzzle's result. */
export class ShareScreen extends CopyScreen {
  readonly #lines: readonly string[];

  constructor(app: App, view: View) {
    const lines = shareLines(view, app.glyphs === UNICODE ? "emoji" : "plain");
    super(app, lines.join("\n"));
    this.#lines = lines;
  }

  update({ width }: Size): Extras {
    const advice = this.isCopied ? span(LINES_COPIED, "good") : span(LINES_ADVICE, "dim");
    const spans = [span(""), ...this.#lines.map((text) => span(text)), span(""), advice];
    const lines = spans.flatMap((text) => wrap([text], width));
    this.show("Share your result", lines);
    return { isSelectable: true };
  }

  keys(): Footer {
    return { enter: "copy", escape: "back" };
  }
}
