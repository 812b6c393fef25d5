import type { SharedLink } from "@gridplay/client";
import { type Line, shareLines, span, UNICODE, wrap } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import { describeLink } from "../messages.ts";
import { besideQr } from "../qr.ts";
import { type App, Screen } from "../widgets/app.ts";
import { type Box, drawRule, type Size, spaced } from "../widgets/box.ts";
import type { Footer } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";

const COPIED = "Sent to your terminal's clipboard. If it did not arrive, select it.";
const RESULT_ADVICE = "These lines spoil nothing. Select them, or press Enter to copy them.";
const TOO_LONG = "The link is too long for this window. Enter copies it all the same.";
const NO_ROOM = "A larger window has room for its QR code.";
const WIDEST_ADVICE = 76;

/**
 * A link with its QR code, or a puzzle's result. It has no frame, so that it can be selected whole, and Enter copies it.
 * Typing closes it, and goes to what lies below.
 */
export class ShareScreen extends Screen {
  override readonly isSelectable = true;
  readonly #link: SharedLink | undefined;
  readonly #text: string;
  #isCopied = false;

  constructor(app: App, shared: SharedLink | View) {
    super(app);
    this.#link = "link" in shared ? shared : undefined;
    this.#text =
      "link" in shared
        ? shared.link
        : shareLines(shared, app.glyphs === UNICODE ? "emoji" : "plain").join("\n");
  }

  draw({ width, height }: Size): Box {
    const [link, { app }] = [this.#link, this];
    const whole = this.#text.split("\n").flatMap((line) => wrap([span(line)], width));
    const fits = !link || whole.length + this.#drawAdvice(width, false).length < height;
    const text = fits ? whole : wrap([span(TOO_LONG, "notice")], width);
    const room = { width, height: height - text.length - 1 };
    const drawAdvice = (rest: number): Line[] => this.#drawAdvice(rest, rest < width);
    const advice = link ? besideQr(link.link, app.look, room, drawAdvice) : drawAdvice(width);
    const above = [
      drawRule(width, app.glyphs, [span(link?.title ?? "Share your result", "title")]),
      ...(advice.length + 2 <= room.height ? [[], ...advice, []] : advice),
    ];
    const below = { bottom: 0, lines: text, copyable: fits ? link?.link : undefined };
    return { width, height: above.length + text.length, lines: above, boxes: [below] };
  }

  keys(): Footer {
    return { enter: this.#link ? "copy the link" : "copy", escape: "back" };
  }

  handle(input: Input): void {
    if (input.key === "enter") {
      this.app.copy(this.#text);
      this.#isCopied = true;
    }
    if (input.key === "escape" || input.text !== undefined) this.close();
    if (input.text !== undefined) this.app.pass(input);
  }

  #drawAdvice(width: number, hasQr: boolean): Line[] {
    const paragraphs = (this.#link ? describeLink(this.#link) : [RESULT_ADVICE]).map((text) => span(text));
    if (this.#link && !hasQr && this.app.glyphs === UNICODE) paragraphs.push(span(NO_ROOM, "dim"));
    if (this.#isCopied) paragraphs.push(span(COPIED, "good"));
    return spaced(paragraphs.map((paragraph) => wrap([paragraph], Math.min(width, WIDEST_ADVICE))));
  }
}
