import type { NewGame } from "@gridplay/host";
import { html, type TemplateResult } from "lit";
import { startGame } from "../hosts.ts";
import { recall, remember } from "../preferences.ts";
import { type Choice, choice } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { field, submitting } from "../ui/forms.ts";

/** The parts from which a game's form of options is made. Everything in it is text, and is kept for next time. */
export interface OptionsForm {
  /** The chosen one of these values, or else `usual`. */
  value<Value extends string | number>(name: string, values: readonly Value[], usual: Value): Value;
  text(name: string): string;
  choice<Value extends string | number>(spec: Omit<Choice<Value>, "choose">): TemplateResult;
  field(name: string, label: string, placeholder: string): TemplateResult;
  set(name: string, value: string): void;
}

/** A form's fields as they stand, and the game that they describe. */
export interface Options {
  readonly fields: unknown;
  readonly request: NewGame;
}

/** These would make later games unranked or all alike, without anyone meaning it. */
const FOR_ONE_GAME = ["seed", "open", "board", "rack"];

/** The pop-up that starts a game. `opponent` overrides the one of last time. */
export function showOptions(title: string, build: (form: OptionsForm) => Options, opponent?: string): void {
  const typed = new Map<string, string>(opponent ? [["opponent", opponent]] : []);
  const keyOf = (name: string): string => (name === "name" ? name : `${title}:${name}`);
  showDialog(title, (dialog) => {
    const text = (name: string): string => typed.get(name) ?? recall(keyOf(name)) ?? "";
    const set = (name: string, value: string): unknown => dialog.change(() => typed.set(name, value));
    const { fields, request } = build({
      text,
      set,
      value: (name, values, usual) => values.find((value) => String(value) === text(name)) ?? usual,
      choice: (spec) => choice({ ...spec, choose: (value) => set(spec.name, String(value)) }),
      field: (name, label, placeholder) =>
        field({ label, placeholder, value: text(name), type: (value) => set(name, value) }),
    });
    const start = async (): Promise<void> => {
      await startGame(request);
      for (const [name, value] of typed) if (!FOR_ONE_GAME.includes(name)) remember(keyOf(name), value);
    };
    return html`<form class="options" @submit=${submitting(() => dialog.change(start))}>
      ${fields}
      <div class="buttons pinned">
        <button class="button primary">${request.opponent === "friend" ? "Invite a friend" : "Start"}</button>
      </div>
    </form>`;
  });
}
