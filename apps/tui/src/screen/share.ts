import type { SharedLink } from "@gridplay/client";
import { type Line, shareLines, span, UNICODE, wrap } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import { describeLink } from "../messages.ts";
import { besideQr } from "../qr.ts";
import type { App, Screen } from "../widgets/app.ts";
import { drawRule, spaced } from "../widgets/box.ts";

const COPIED = "Sent to your terminal's clipboard. If it did not arrive, select it.";
const RESULT_ADVICE = "These lines spoil nothing. Select them, or press Enter to copy them.";
const TOO_LONG = "The link is too long for this window. Enter copies it all the same.";
const NO_ROOM = "A larger window has room for its QR code.";
const WIDEST_ADVICE = 76;

/**
 * A link with its QR code, or a puzzle's result. It has no frame, so that it can be selected whole, and Enter copies it.
 * Typing closes it, and goes to what lies below.
 */
export function shareScreen(app: App, shared: SharedLink | View): Screen {
  const link = "link" in shared ? shared : undefined;
  const isUnicode = app.glyphs === UNICODE;
  const copied = "link" in shared ? [shared.link] : shareLines(shared, isUnicode ? "emoji" : "plain");
  let isCopied = false;

  function drawAdvice(width: number, hasQr = false): Line[] {
    const paragraphs = (link ? describeLink(link) : [RESULT_ADVICE]).map((text) => span(text));
    if (link && !hasQr && isUnicode) paragraphs.push(span(NO_ROOM, "dim"));
    if (isCopied) paragraphs.push(span(COPIED, "good"));
    return spaced(paragraphs.map((paragraph) => wrap([paragraph], Math.min(width, WIDEST_ADVICE))));
  }

  return {
    isSelectable: true,

    draw({ width, height }) {
      const whole = copied.flatMap((line) => wrap([span(line)], width));
      const fits = !link || whole.length + drawAdvice(width).length < height;
      const text = fits ? whole : wrap([span(TOO_LONG, "notice")], width);
      const room = { width, height: height - text.length - 1 };
      const advice = link
        ? besideQr(link.link, app.look, room, (rest) => drawAdvice(rest, rest < width))
        : drawAdvice(width);
      const above = [
        drawRule(width, app.glyphs, [span(link?.title ?? "Share your result", "title")]),
        ...(advice.length + 2 <= room.height ? [[], ...advice, []] : advice),
      ];
      const below = { bottom: 0, lines: text, copyable: fits ? link?.link : undefined };
      return { width, height: above.length + text.length, lines: above, boxes: [below] };
    },

    keys: () => ({ enter: link ? "copy the link" : "copy", escape: "back" }),

    handle(input) {
      if (input.key === "enter") app.copy(copied.join("\n"));
      isCopied ||= input.key === "enter";
      if (input.key === "escape" || input.text !== undefined) app.close();
      if (input.text !== undefined) app.pass(input);
    },
  };
}
