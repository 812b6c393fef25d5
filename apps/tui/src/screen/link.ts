import { type Line, span, wrap } from "@gridplay/commands";
import type { SharedLink } from "../errands.ts";
import { drawRule, type KeyHint, marginFor } from "./chrome.ts";
import type { Input } from "./input.ts";
import type { Scene, Stage } from "./stage.ts";
import type { Frame, Size } from "./terminal.ts";

/** A link to pass on. It has no frame around it, so that it can be selected whole. */
export class LinkScene implements Scene {
  readonly #stage: Stage;
  readonly #shared: SharedLink;
  #isCopied = false;

  constructor(stage: Stage, shared: SharedLink) {
    this.#stage = stage;
    this.#shared = shared;
  }

  draw({ width, height }: Size): Frame {
    const { title, advice, link } = this.#shared;
    const { glyphs } = this.#stage;
    const copied = "Sent to your terminal's clipboard. If it did not arrive, select the link.";
    const above: Line[] = [
      drawRule([span(title, "title")], [], width, glyphs),
      [],
      ...wrap([span(advice)], width),
      [],
    ];
    const below = [
      [],
      ...wrap([span(this.#isCopied ? copied : "", "good")], width),
      drawRule([], [], width, glyphs),
    ];
    const lines = [...above, ...wrap([span(link)], width), ...below];
    const top = marginFor(lines.length, height);
    return {
      lines: [...Array<Line>(top).fill([]), ...lines],
      copyable: { y: top + above.length, text: link },
    };
  }

  keys(): KeyHint[] {
    return [
      ["Enter", "copy the link"],
      ["Esc", "back to the game"],
    ];
  }

  handle(input: Input): void {
    if (input.key === "enter" && !input.isRepeat) {
      this.#stage.copy(this.#shared.link);
      this.#isCopied = true;
    }
    if (input.key === "escape" || input.key === "text") this.#stage.close(this);
    if (input.key === "text") this.#stage.pass(input);
  }
}
