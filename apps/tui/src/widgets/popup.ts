import type { Confirmation } from "@gridplay/client";
import {
  blockWidth,
  type Content,
  flow,
  type Line,
  type Report,
  shorten,
  span,
  widthOf,
  wrap,
} from "@gridplay/commands";
import { describeError } from "../messages.ts";
import type { App, Screen } from "./app.ts";
import { centred, drawFrame, FRAME, Scroll } from "./box.ts";
import type { Input } from "./input.ts";

const WIDEST = 76;
const MOST_PASTED_LINES = 200;

/** A choice at the foot of a pop-up. Choosing it closes the pop-up. */
export interface Button {
  readonly label: string;
  press?(): void;
}

/** What a pop-up shows. */
interface PopupContent {
  readonly title: string;
  /** Lines that are wider than `width` are wrapped. */
  body(width: number): readonly Content[];
  buttons?(): readonly Button[];
  readonly isCentred?: boolean;
}

/** Buttons in as few lines as they need. Each one's spot has its index. */
export function drawButtons(labels: readonly string[], chosen: number, width: number, space = 2): Line[] {
  const buttons = labels.map((label, index) => [
    { ...span(`[ ${label} ]`, "code"), selected: index === chosen, spot: { area: "button", index } },
  ]);
  return flow(buttons, width, space);
}

/** Which button is chosen after an input, and whether that has pressed it. */
export function handleButtons(
  { key, spot }: Input,
  chosen: number,
  count: number,
): { chosen: number; isPressed: boolean } {
  if (spot?.area === "button") return { chosen: spot.index, isPressed: key === "click" };
  const step = { left: -1, "shift+tab": -1, right: 1, tab: 1 }[key] ?? 0;
  return { chosen: (Math.min(chosen, count - 1) + step + count) % count, isPressed: key === "enter" };
}

/** A framed text over the screen, which scrolls if it is long. Typing closes it, and goes to what lies below. */
export function popup(app: App, { title, body, buttons, isCentred }: PopupContent): Screen {
  const scroll = new Scroll(app.glyphs);
  let chosen = 0;
  return {
    isPopup: true,

    draw(size) {
      const room = Math.min(size.width - FRAME.width, WIDEST);
      const text = body(room).flatMap((line) => wrap(line, room));
      const labels = buttons?.().map(({ label }) => label);
      const foot = labels ? [[], ...drawButtons(labels, Math.min(chosen, labels.length - 1), room)] : [];
      const width = Math.min(room, Math.max(blockWidth([...text, ...foot]), widthOf(title) + 2));
      const height = Math.min(text.length, size.height - FRAME.height - foot.length);
      const lines = scroll.draw(isCentred ? centred(text, width) : text, { width: width + 1, height });
      return drawFrame(title, { width, height, lines }, foot, scroll.position);
    },

    keys: () => ({
      ...(scroll.position && { upOrDown: "scroll", space: "next page" }),
      ...(buttons && { leftOrRight: "choose", enter: "do it" }),
      escape: "close",
    }),

    handle(input) {
      const [{ key, text }, offered] = [input, buttons?.()];
      const next = handleButtons(input, chosen, offered?.length ?? 1);
      chosen = next.chosen;
      scroll.handle(input);
      if (next.isPressed || key === "escape" || text !== undefined || (key === "click" && !offered))
        app.close();
      if (next.isPressed) offered?.[chosen]?.press?.();
      if (text !== undefined) app.pass(input);
    },
  };
}

/** A pop-up that says a few sentences. */
export function message(app: App, title: string, text: string, buttons?: readonly Button[]): Screen {
  return popup(app, { title, body: () => text.split("\n"), buttons: buttons && (() => buttons) });
}

/** Opens such a pop-up. */
export function tell(app: App, title: string, text: string, buttons?: readonly Button[]): void {
  app.open(message(app, title, text, buttons));
}

export function showReport(app: App, { title, draw }: Report): void {
  app.open(popup(app, { title, body: (width) => draw(app.glyphs, width) }));
}

/** Closes a screen whose subject has gone, and says why. */
export function closeWithError(app: App, screen: Screen, title: string, error: unknown): void {
  app.close(screen);
  tell(app, title, describeError(error));
}

/** Goes ahead, once the player has agreed to any question. */
export function askFirst(app: App, confirm: Confirmation | undefined, press: () => void): void {
  if (confirm === undefined) return void press();
  const { question, consequence, label } = confirm;
  tell(app, label, `${question} ${consequence}`, [{ label, press }, { label: "Cancel" }]);
}

/** Shows several pasted lines, and types them only once Enter has confirmed it. */
export function confirmPaste(app: App, text: string): void {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const run = (): void => app.type(lines.flatMap((line) => [{ key: "text", text: line }, { key: "enter" }]));
  if (lines.length > MOST_PASTED_LINES)
    return void tell(app, "Paste", `That is over the limit of ${MOST_PASTED_LINES} lines, so none was run.`);
  const body = (width: number): string[] => lines.map((line) => shorten(line.slice(0, 2 * width), width));
  const buttons = (): Button[] => [{ label: "Run", press: run }, { label: "Cancel" }];
  app.open(popup(app, { title: `Run these ${lines.length} lines?`, body, buttons }));
}
