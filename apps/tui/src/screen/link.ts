import { span, wrap } from "@gridplay/commands";
import type { SharedLink } from "../links.ts";
import type { App, Screen } from "./app.ts";
import type { KeyHint } from "./footer.ts";
import type { Input } from "./input.ts";
import { Panel, type Size } from "./panel.ts";
import type { Extras } from "./terminal.ts";

const COPIED = "Sent to your terminal's clipboard. If it did not arrive, select the link.";

/** A link to pass on. It has no frame around it, so that it can be selected whole. */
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
    this.panel.addRule({ bottom: 0 });
  }

  update({ width }: Size): Extras {
    const { title, advice, link } = this.#shared;
    const above = [[], [], ...wrap([span(advice)], width), []];
    const below = [[], ...wrap([span(this.#isCopied ? COPIED : "", "good")], width), []];
    const lines = [...above, ...wrap([span(link)], width), ...below];
    this.panel.place({ height: lines.length }).show(lines);
    this.#title.setLabel([span(title, "title")]);
    return { copyable: { at: { x: 0, y: this.panel.origin.y + above.length }, text: link } };
  }

  keys(): KeyHint[] {
    return [
      ["enter", "copy the link"],
      ["escape", "back to the game"],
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
}
