import type { FormField } from "@gridplay/client";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { whileBusy } from "./controls.ts";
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

/** A choice of one value. */
interface Choice<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly choose: (value: Value) => unknown;
  /** What a value is called, if not by itself. */
  readonly nameOf?: (value: Value) => string;
  readonly note?: string | undefined;
}

/** A row of radio buttons, or for many values a drop-down list. No other choice on the page may have its `name`. */
export function choice<Value extends string>(name: string, spec: Choice<Value>): TemplateResult {
  const { label, values, chosen, choose, nameOf = String } = spec;
  const note = spec.note && html`<p class="note">${spec.note}</p>`;
  const pick = ({ target }: Event): unknown => choose((target as HTMLSelectElement).value as Value);
  const option = (value: Value): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${capitalised(nameOf(value))}</option>`;
  const radio = (value: Value): TemplateResult => html`<label>
    <input type="radio" name=${name} .checked=${value === chosen} @change=${() => choose(value)} />
    <span>${capitalised(nameOf(value))}</span>
  </label>`;
  if (values.length > MOST_BUTTONS)
    return html`<div class="choice">
      <label class="field"><span>${label}</span><select @change=${pick}>${values.map(option)}</select></label>${note}
    </div>`;
  return html`<fieldset class="choice">
    <legend>${label}</legend><div class="segments">${values.map(radio)}</div>${note}
  </fieldset>`;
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
  const names = new Map(spec.choices.map((each) => [each.value, each.label]));
  const nameOf = (each: string): string => names.get(each) ?? each;
  return choice(key, { label, values: [...names.keys()], chosen: value, choose: set, nameOf, note: remark });
}

/** Fields of one of the shared forms. They come and go, and radio buttons that were reused would lose their check. */
export function formControls(
  specs: readonly FormField[],
  set: (key: string, value: string) => void,
): unknown {
  const draw = (spec: FormField): TemplateResult => formControl(spec, (value) => set(spec.key, value));
  return repeat(specs, ({ key }) => key, draw);
}
