import type { View } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { MUTABLE, PageElement } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import { attempt } from "../ui/messages.ts";
import type { Conversation } from "./conversation.ts";
import type { Session } from "./session.ts";

/** The lines typed since the page was loaded, in whichever game. */
const typed: string[] = [];

function exampleFor({ game, phase }: View): string {
  if (phase === "ended") return "rematch";
  if (game === "myscrabble") return "b 47";
  return phase === "setup" ? "shuffle" : "shoot b4";
}

/** The terminal's language, for those who like to type. It is loaded when the box is first used. */
@customElement("gp-command")
export class CommandBox extends PageElement {
  @property(MUTABLE) session!: Session;
  /** It is shown until the game moves on. */
  @state() private answer = { text: "", version: 0 };
  @state() private linesUnderWay = 0;
  @query("input") private input!: HTMLInputElement;
  #conversation: Conversation | undefined;
  #stepsBack = 0;
  #draft = "";

  async #load(): Promise<Conversation> {
    const { Conversation } = await import("./conversation.ts");
    this.#conversation ??= new Conversation(this.session, (text, version = this.session.game.version) => {
      this.answer = { text, version };
    });
    return this.#conversation;
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const line = this.input.value;
    if (line.trim() !== "" && line !== typed.at(-1)) typed.push(line);
    this.input.value = "";
    this.#stepsBack = 0;
    this.linesUnderWay++;
    await attempt(async () => (await this.#load()).hear(line));
    this.linesUnderWay--;
  }

  #recall(steps: number): void {
    if (this.#stepsBack === 0) this.#draft = this.input.value;
    this.#stepsBack = Math.min(Math.max(this.#stepsBack + steps, 0), typed.length);
    this.input.value = typed[typed.length - this.#stepsBack] ?? this.#draft;
  }

  #key(event: KeyboardEvent): void {
    if (event.key === "Escape") this.#conversation?.abandon();
    else if (event.key === "ArrowUp" || event.key === "ArrowDown")
      this.#recall(event.key === "ArrowUp" ? 1 : -1);
    else if (event.key === "Tab" && !event.shiftKey) {
      // With nothing left to complete, Tab leaves the box as it does any other.
      const completed = this.#conversation?.complete(this.input.value);
      if (completed === undefined) return;
      this.input.value = completed;
    } else return;
    event.preventDefault();
  }

  override render(): TemplateResult {
    return html`<form aria-busy=${this.linesUnderWay > 0} @submit=${this.#submit}>
        <label for="command">Command</label>
        <input
          id="command"
          placeholder="${exampleFor(this.session.game.view)}, or help"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="send"
          @focus=${() => attempt(async () => (await this.#load()).prepare())}
          @keydown=${this.#key}
        />
        <button class="button bare">${icon("arrow")}<span>Run</span></button>
      </form>
      <output for="command">${this.session.game.version <= this.answer.version ? this.answer.text : ""}</output>`;
  }
}
