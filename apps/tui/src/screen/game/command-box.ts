import { completeLine, fit, type Line, type Question, readLine, span, widthOf } from "@gridplay/commands";
import type { Input } from "../input.ts";
import { LineEditor } from "../line-editor.ts";
import type { Match } from "./match.ts";

/** The line in which commands are typed, with its history and completion. It asks what the language asks. */
export class CommandBox {
  readonly editor = new LineEditor();
  /** The ways in which the line could go on, after a Tab that found several. */
  candidates: readonly string[] = [];
  readonly #match: Match;
  readonly #onChange: () => void;
  readonly #history: string[] = [];
  /** How far back in the history the line is, and what was being typed before going there. */
  #recalled = { steps: 0, draft: "" };
  /** Lines that were entered before they were asked for, as in a paste. */
  readonly #typedAhead: string[] = [];
  #opening: Question = { prompt: "Command" };
  #asking: { readonly question: Question; answer(line: string | undefined): void } | undefined;
  #isClosed = false;

  constructor(match: Match, onChange: () => void) {
    this.#match = match;
    this.#onChange = onChange;
  }

  get isEmpty(): boolean {
    return this.editor.text === "";
  }

  /** The letter that is typed, or has been entered and waits for its square. */
  get letter(): string | undefined {
    const { text } = this.editor;
    return /^[a-z]$/i.test(text) ? text.toUpperCase() : this.#asking?.question.letter;
  }

  /** Asks for lines and runs them, until the box is closed. */
  async listen(): Promise<void> {
    while (!this.#isClosed) {
      const line = await readLine(this.#match.view, (question) => this.#ask(question));
      if (line !== undefined) this.#match.run(line);
      if (this.#typedAhead.length > 0) this.#match.hurry();
      await this.#match.idle();
    }
  }

  /** Drops the question, since the game that it was about has changed. */
  askAfresh(): void {
    this.#asking?.answer(undefined);
  }

  /** Empties the box, and forgets a letter that waits for its square. */
  clear(): void {
    this.editor.text = "";
    this.askAfresh();
  }

  close(): void {
    this.#isClosed = true;
    this.askAfresh();
  }

  draw(width: number, hasFocus: boolean): { readonly line: Line; readonly caret: number } {
    const prompt = `${(this.#asking?.question ?? this.#opening).prompt}> `;
    const { line, caret } = this.editor.draw(width - widthOf(prompt));
    const text = this.isEmpty && !hasFocus ? [span("just type, or press Tab", "dim")] : line;
    const whole = fit([span(prompt, hasFocus ? "code" : "dim"), ...text], width);
    return {
      line: whole.map((part) => ({ ...part, spot: { area: "box", index: 0 } })),
      caret: widthOf(prompt) + caret,
    };
  }

  handle(input: Input): void {
    this.candidates = [];
    if (input.key === "enter") this.#submit();
    else if (input.key === "tab") void this.#complete();
    else if (input.key === "up" || input.key === "down") this.#recall(input.key === "up" ? 1 : -1);
    else this.editor.handle(input);
  }

  #ask(question: Question): Promise<string | undefined> {
    if (question.refusal !== undefined) this.#match.say(question.refusal, "bad");
    if (question.letter === undefined) this.#opening = question;
    this.#onChange();
    if (this.#typedAhead.length > 0) return Promise.resolve(this.#typedAhead.shift());
    return new Promise((resolve) => {
      const answer = (line: string | undefined): void => {
        this.#asking = undefined;
        resolve(line);
      };
      this.#asking = { question, answer };
    });
  }

  #submit(): void {
    const line = this.editor.text;
    if (line.trim() !== "" && line !== this.#history.at(-1)) this.#history.push(line);
    this.#recalled = { steps: 0, draft: "" };
    this.editor.text = "";
    this.#match.hurry();
    if (this.#asking === undefined) this.#typedAhead.push(line);
    else this.#asking.answer(line);
  }

  #recall(by: number): void {
    const { steps, draft } = this.#recalled;
    const next = Math.max(0, Math.min(steps + by, this.#history.length));
    this.#recalled = { steps: next, draft: steps === 0 ? this.editor.text : draft };
    this.editor.text = next === 0 ? this.#recalled.draft : (this.#history.at(-next) ?? "");
  }

  async #complete(): Promise<void> {
    const { head } = this.editor;
    const patterns = /\sp\//i.test(head) ? await this.#match.sitting.host.patterns().catch(() => []) : [];
    if (head !== this.editor.head) return;
    const { line, candidates } = completeLine(
      head,
      this.#match.view,
      patterns.map(({ name }) => name),
    );
    this.editor.head = line;
    this.candidates = candidates;
    this.#onChange();
  }
}
