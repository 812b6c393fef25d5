import type { CommandLine } from "@gridplay/client";
import { fit, type Line, span, widthOf } from "@gridplay/commands";
import { foldWidth } from "@gridplay/core";
import type { FooterEntry } from "../../widgets/footer.ts";
import type { Input } from "../../widgets/input.ts";
import { LineEditor } from "../../widgets/line-editor.ts";

/** The row in which commands are typed. Its prompt, history and completion are the command line's. */
export class CommandBox {
  readonly editor = new LineEditor();
  /** The ways in which the line could go on, after a Tab that found several. */
  #candidates: readonly string[] = [];
  readonly #commandLine: CommandLine;
  readonly #onLine: (line: string) => void;

  constructor(commandLine: CommandLine, onLine: (line: string) => void) {
    this.#commandLine = commandLine;
    this.#onLine = onLine;
  }

  get isEmpty(): boolean {
    return this.editor.text === "";
  }

  /** The letter that is typed, or has been entered and waits for its square. */
  get letter(): string | undefined {
    const text = foldWidth(this.editor.text);
    return /^[a-z]$/i.test(text) ? text.toUpperCase() : this.#commandLine.letter;
  }

  /** Empties the box, and forgets a letter that waits for its square. */
  clear(): void {
    this.editor.text = "";
    this.#candidates = [];
    this.#commandLine.cancel();
  }

  draw(width: number, hasFocus: boolean): { readonly line: Line; readonly caret: number } {
    const prompt = `${this.#commandLine.prompt}> `;
    const { line, caret } = this.editor.draw(width - widthOf(prompt));
    const text = this.isEmpty && !hasFocus ? [span("just type, or press Tab", "dim")] : line;
    return {
      line: fit([span(prompt, hasFocus ? "code" : "dim"), ...text], width),
      caret: widthOf(prompt) + caret,
    };
  }

  /** Its keys, or its candidates, while something is being typed. */
  keys(): FooterEntry[] | undefined {
    if (this.#candidates.length > 0) return this.#candidates.map((candidate) => span(candidate, "code"));
    if (this.isEmpty) return undefined;
    return [
      ["enter", "run"],
      ["tab", "complete"],
      ["upOrDown", "history"],
      ["escape", "clear"],
    ];
  }

  handle(input: Input): void {
    const { editor } = this;
    const { text, head } = editor;
    const step = ({ up: 1, down: -1 } as const)[input.key];
    this.#candidates = [];
    if (input.key === "enter") {
      editor.text = "";
      this.#onLine(text);
    } else if (input.key === "tab") {
      ({ line: editor.head, candidates: this.#candidates } = this.#commandLine.complete(head));
    } else if (step !== undefined) editor.text = this.#commandLine.recall(step, text);
    else editor.handle(input);
    // Only a line with parameters can name a pattern.
    if (input.text?.includes("/") || input.key === "tab") void this.#commandLine.prepareCompletion();
  }
}
