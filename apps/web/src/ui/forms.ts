import type { FormField } from "@gridplay/client";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { radioGroup, whileBusy } from "./controls.ts";
import { capitalised } from "./messages.ts";

/** More choices than this would take three rows of buttons, and are a drop-down list instead. */
const MOST_BUTTONS = 8;

/** A text to fill in. */
interface Field {
  readonly label: string;
  readonly value: string;
  readonly type: (value: string) => void;
  readonly placeholder?: string;
  readonly hasLines?: boolean;
}

/** A text box with its label. */
export function field({ label, value, type, placeholder = "", hasLines }: Field): TemplateResult {
  const onInput = ({ target }: Event): void => type((target as HTMLInputElement).value);
  return html`<label class="field">
    <span>${label}</span>
    ${
      hasLines
        ? html`<textarea .value=${live(value)} placeholder=${placeholder} rows="8" spellcheck="false" @input=${onInput}></textarea>`
        : html`<input .value=${live(value)} placeholder=${placeholder} autocomplete="off" spellcheck="false" @input=${onInput} />`
    }
  </label>`;
}

/** A choice of one value among many. */
interface DropDown {
  readonly label: string;
  readonly choices: readonly (readonly [value: string, text: string])[];
  readonly chosen: string;
  readonly choose: (value: string) => void;
  readonly note: string | undefined;
}

/** A drop-down list with its label. */
export function dropDown({ label, choices, chosen, choose, note }: DropDown): TemplateResult {
  return html`<div class="choice">
    <label class="field"><span>${label}</span>
      <select @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
        ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
      </select>
    </label>
    <p class="note">${note}</p>
  </div>`;
}

/** A form's `submit` listener that stays on the page, and takes no second submit until the first is done. */
export function submitting(action: () => unknown): (event: SubmitEvent) => Promise<void> {
  return (event) => {
    event.preventDefault();
    return whileBusy(event.target as Element, action);
  };
}

function formControl(spec: FormField, set: (value: string) => void): TemplateResult {
  const { key, label, value, remark } = spec;
  if (spec.kind !== "choice")
    return field({ label, value, type: set, placeholder: spec.placeholder, hasLines: spec.kind === "lines" });
  const labels = new Map(spec.choices.map((choice) => [choice.value, capitalised(choice.label)]));
  if (labels.size > MOST_BUTTONS)
    return dropDown({ label, choices: [...labels], chosen: value, choose: set, note: remark });
  return radioGroup({
    legend: label,
    name: key,
    values: [...labels.keys()],
    chosen: value,
    choose: set,
    label: (choice) => labels.get(choice) ?? choice,
    note: remark,
  });
}

/** Fields of one of the shared forms. They come and go, and radio buttons that were reused would lose their check. */
export function formControls(
  specs: readonly FormField[],
  set: (key: string, value: string) => void,
): unknown {
  const draw = (spec: FormField): TemplateResult => formControl(spec, (value) => set(spec.key, value));
  return repeat(specs, ({ key }) => key, draw);
}
