import { exampleLine } from "@gridplay/commands";
import { messageOf } from "@gridplay/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { PageElement } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import { attempt } from "../ui/messages.ts";
import type { PageCommandLine } from "./command-line.ts";
import type { OpenGame } from "./game-ui.ts";

/** The lines typed since the page was loaded, in whichever game. */
const typed: string[] = [];
const MOST_PASTED = 200;

/** Safari would give the focus to nothing, and the box is pinned in view only while it has it. */
function keepFocus(press: Event): void {
  press.preventDefault();
}

/** The terminal's language, for those who like to type. It is loaded when the box is first used. */
@customElement("gp-command")
export class CommandBox extends PageElement {
  @property({ attribute: false }) open!: OpenGame;
  /** It is shown until the game moves on, or the laid letters change. */
  @state() private answer = { text: "", moment: "" };
  @state() private pasted: readonly string[] | undefined;
  @state() private linesUnderWay = 0;
  @query("input") private input!: HTMLInputElement;
  #loading: Promise<PageCommandLine> | undefined;
  #line: PageCommandLine | undefined;
  #completed: string | undefined;

  /** One promise for all lines keeps those that are typed ahead in order. */
  async #load(): Promise<PageCommandLine> {
    this.#loading ??= import("./command-line.ts").then(
      ({ PageCommandLine }) => new PageCommandLine(this.open.session, typed),
    );
    this.#line = await this.#loading;
    return this.#line;
  }

  get #moment(): string {
    const { game, laid } = this.open.session;
    return JSON.stringify([game.id, game.version, laid]);
  }

  #say(text: string): void {
    this.answer = { text, moment: this.#moment };
  }

  /** False if the line was refused. */
  async #run(text: string): Promise<boolean> {
    const line = await this.#load();
    const say = (answer: string): void => {
      const isAsking = line.letter !== undefined || this.open.session.laid.length > 0;
      this.#say(isAsking ? `${answer}\n${line.prompt}:`.trimStart() : answer);
    };
    try {
      say(await line.run(text, this.open));
      await line.prepareCompletion();
      return true;
    } catch (error) {
      say(messageOf(error));
      return false;
    }
  }

  /** Later lines count on those before them, so a refusal ends the run. */
  async #runAll(lines: readonly string[]): Promise<void> {
    for (const [index, line] of lines.entries()) {
      if (await this.#run(line)) continue;
      if (lines.length > 1)
        this.#say(`${this.answer.text}\nStopped at line ${index + 1} of ${lines.length}: ${line}`);
      return;
    }
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const lines = this.pasted ?? [this.input.value];
    [this.input.value, this.pasted, this.#completed] = ["", undefined, undefined];
    this.linesUnderWay++;
    await attempt(() => this.#runAll(lines));
    this.linesUnderWay--;
  }

  /** An input would join several lines into one. They are shown instead, and wait for Enter. */
  #paste(event: ClipboardEvent): void {
    const { value, selectionStart, selectionEnd } = this.input;
    const text = event.clipboardData?.getData("text") ?? "";
    const whole = value.slice(0, selectionStart ?? 0) + text + value.slice(selectionEnd ?? 0);
    const lines = whole.split(/[\r\n]+/).filter((line) => line.trim() !== "");
    if (lines.length < 2) return;
    event.preventDefault();
    if (lines.length > MOST_PASTED) this.#say(`That is ${lines.length} lines. Paste ${MOST_PASTED} at most.`);
    else [this.input.value, this.pasted] = ["", lines];
  }

  #output(): string {
    const { pasted, answer } = this;
    if (pasted)
      return `Enter runs these ${pasted.length} lines, and Escape drops them:\n${pasted.join("\n")}`;
    return answer.moment === this.#moment ? answer.text : "";
  }

  /** False if Tab has nothing more to offer, and so leaves the box as it does any other. */
  #complete(): boolean {
    const text = this.input.value;
    if (this.#line === undefined || text.trim() === "" || text === this.#completed) return false;
    const { line, candidates } = this.#line.complete(text);
    if (line === text && candidates.length < 2) return false;
    this.input.value = this.#completed = line;
    this.#say(candidates.length > 1 ? candidates.join("  ") : "");
    return true;
  }

  #key(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    // An input method chooses among its candidates with these same keys.
    if (isComposing) return;
    if (key === "Escape") {
      this.pasted = undefined;
      this.#line?.cancel();
      this.#say("");
    } else if (this.#line && (key === "ArrowUp" || key === "ArrowDown"))
      this.input.value = this.#line.recall(key === "ArrowUp" ? 1 : -1, this.input.value);
    else if (key !== "Tab" || shiftKey || !this.#complete()) return;
    event.preventDefault();
  }

  override render(): TemplateResult {
    return html`<form aria-busy=${this.linesUnderWay > 0} @submit=${this.#submit}>
        <label for="command">Command</label>
        <input
          id="command"
          placeholder="${exampleLine(this.open.session.view)}, or help"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="send"
          @focus=${() => attempt(async () => (await this.#load()).prepareCompletion())}
          @paste=${this.#paste}
          @input=${() => (this.pasted = undefined)}
          @keydown=${this.#key}
        />
        <button class="button bare" @mousedown=${keepFocus}>${icon("arrow")}<span>Run</span></button>
      </form>
      <output for="command">${this.#output()}</output>`;
  }
}
