import { shareLines, span, UNICODE, wrap } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import type { App, Screen } from "../widgets/app.ts";
import type { KeyHint } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { Panel, type Size } from "../widgets/panel.ts";
import type { Extras } from "../widgets/terminal.ts";

const ADVICE = "These lines spoil nothing. Select them, or press Enter to copy them.";
const COPIED = "Sent to your terminal's clipboard. If they did not arrive, select them.";

/** A puzzle's result to pass on. It has no frame, and leaves the mouse to the terminal, so that it can be selected. */
export class ShareScreen implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #lines: readonly string[];
  readonly #title: Panel;
  #isCopied = false;

  constructor(app: App, view: View) {
    this.#app = app;
    this.#lines = shareLines(view, app.glyphs === UNICODE ? "emoji" : "plain");
    this.panel = new Panel(app.body, { top: "center" });
    this.#title = this.panel.addRule({ top: 0 });
  }

  update({ width }: Size): Extras {
    const advice = this.#isCopied ? span(COPIED, "good") : span(ADVICE, "dim");
    const lines = [[], [], ...this.#lines.map((text) => [span(text)]), [], [advice]].flatMap((line) =>
      wrap(line, width),
    );
    this.panel.place({ height: lines.length }).show(lines);
    this.#title.setLabel([span("Share your result", "title")]);
    return { isSelectable: true };
  }

  keys(): KeyHint[] {
    return [
      ["enter", "copy"],
      ["escape", "back"],
    ];
  }

  handle(input: Input): void {
    if (input.key === "enter" && !input.isRepeat) {
      this.#app.copy(this.#lines.join("\n"));
      this.#isCopied = true;
    }
    if (input.key === "escape" || input.text !== undefined) this.#app.close(this);
    if (input.text !== undefined) this.#app.pass(input);
  }
}
