import { blockWidth, type Line, sideBySide, span, wrap } from "@gridplay/commands";
import type { SharedLink } from "../links.ts";
import { drawQr } from "../qr.ts";
import type { App, Screen } from "../widgets/app.ts";
import type { KeyHint } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { Panel, type Size } from "../widgets/panel.ts";
import type { Extras } from "../widgets/terminal.ts";

const COPIED = "Sent to your terminal's clipboard. If it did not arrive, select the link.";
const ADVICE_WIDTH = { least: 30, most: 76 };
const GUTTER = 3;

/** A link to pass on, with its QR code if that fits. It has no frame around it, so that it can be selected whole. */
export class LinkScreen implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #shared: SharedLink;
  readonly #title: Panel;
  #isCopied = false;

  constructor(app: App, shared: SharedLink) {
    this.#app = app;
    this.#shared = shared;
    this.panel = new Panel(app.body, { top: "center" });
    this.#title = this.panel.addRule({ top: 0 });
  }

  update({ width, height }: Size): Extras {
    const { title, link } = this.#shared;
    const linkLines = wrap([span(link)], width);
    const room = height - linkLines.length - 1;
    const qr = drawQr(link, this.panel.look, room);
    const beside = width - blockWidth(qr) - GUTTER;
    const hasQr = qr.length > 0 && beside >= ADVICE_WIDTH.least;
    const body = hasQr
      ? sideBySide([qr, [[], ...this.#drawAdvice(beside)]], GUTTER)
      : this.#drawAdvice(width);
    const air: Line[] = body.length + 2 <= room ? [[]] : [];
    const above = [[], ...air, ...body, ...air];
    this.panel.place({ height: above.length + linkLines.length }).show([...above, ...linkLines]);
    this.#title.setLabel([span(title, "title")]);
    return {
      isSelectable: true,
      copyable: { at: { x: 0, y: this.panel.origin.y + above.length }, text: link },
    };
  }

  keys(): KeyHint[] {
    return [
      ["enter", "copy the link"],
      ["escape", "back"],
    ];
  }

  handle(input: Input): void {
    if (input.key === "enter" && !input.isRepeat) {
      this.#app.copy(this.#shared.link);
      this.#isCopied = true;
    }
    if (input.key === "escape" || input.text !== undefined) this.#app.close(this);
    if (input.text !== undefined) this.#app.pass(input);
  }

  #drawAdvice(width: number): Line[] {
    const paragraphs = this.#shared.advice.split("\n").map((text) => span(text));
    return [...paragraphs, ...(this.#isCopied ? [span(COPIED, "good")] : [])]
      .flatMap((paragraph) => [[], ...wrap([paragraph], Math.min(width, ADVICE_WIDTH.most))])
      .slice(1);
  }
}
