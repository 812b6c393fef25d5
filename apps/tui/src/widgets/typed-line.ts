import { shorten, span } from "@gridplay/commands";
import type { FooterEntry } from "./footer.ts";
import type { Input } from "./input.ts";
import { LineEditor } from "./line-editor.ts";

const LONGEST_SHOWN = 50;

/** What is typed to a screen that has no command box. It shows in the footer, and any other key drops it. */
export class TypedLine {
  readonly #editor = new LineEditor();
  readonly #onLine: (line: string) => void;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  get text(): string {
    return this.#editor.text;
  }

  /** The line and its keys, while there is one. */
  keys(): FooterEntry[] | undefined {
    if (this.text === "") return undefined;
    return [span(`> ${shorten(this.text, LONGEST_SHOWN)}`, "code"), ["enter", "go"], ["escape", "clear"]];
  }

  /** Says whether the input was for the line. */
  handle(input: Input): boolean {
    const [{ key }, line] = [input, this.text];
    if (key === "text" || (line !== "" && (key === "space" || key === "backspace"))) {
      this.#editor.handle(input);
      return true;
    }
    if (line === "" || key === "hover") return false;
    this.#editor.text = "";
    if (key === "enter") this.#onLine(line);
    return key === "enter" || key === "escape";
  }
}
