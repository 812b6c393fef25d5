import { fit, flow, gap, type Line, span, wrap } from "@gridplay/commands";
import { describeError } from "../errands.ts";
import { drawRule, KEY_AREA, type KeyHint, marginFor, shifted } from "./chrome.ts";
import type { Input } from "./input.ts";
import { LineEditor } from "./line-editor.ts";
import type { Scene, Stage } from "./stage.ts";
import type { Frame, Size } from "./terminal.ts";

const WIDEST = 72;
const LABEL_WIDTH = 13;
const REMARK_LINES = 3;

/** A row of a form. */
export interface Field {
  readonly label: string;
  /** A sentence about the field as it is set now. */
  remark(): string;
  draw(width: number, area: string): { readonly lines: readonly Line[]; readonly caret?: number };
  handle(input: Input): void;
}

/** One of a few values, all in view. Until one is chosen, it follows its default. */
export class ChoiceField<Value extends string | number> implements Field {
  readonly label: string;
  readonly #values: readonly Value[];
  readonly #byDefault: () => Value;
  readonly #remark: (value: Value) => string;
  #chosen: Value | undefined;

  constructor(
    label: string,
    values: readonly Value[],
    byDefault: () => Value,
    remark: (value: Value) => string,
  ) {
    this.label = label;
    this.#values = values;
    this.#byDefault = byDefault;
    this.#remark = remark;
  }

  get value(): Value {
    return this.#chosen ?? this.#byDefault();
  }

  remark(): string {
    return this.#remark(this.value);
  }

  draw(width: number, area: string): { lines: Line[] } {
    const choices = this.#values.map(
      (value, index): Line => [
        {
          ...(value === this.value ? span(`[${value}]`, "code") : span(` ${value} `, "dim")),
          spot: { area, index },
        },
      ],
    );
    return { lines: flow(choices, width) };
  }

  handle({ key, spot }: Input): void {
    const step = { left: -1, right: 1, space: 1 }[key];
    if (step !== undefined)
      this.#chosen = this.#values.at((this.#values.indexOf(this.value) + step) % this.#values.length);
    if (key === "click" && spot !== undefined) this.#chosen = this.#values[spot.index];
  }
}

/** A line of text, which may stay empty. */
export class TextField implements Field {
  readonly label: string;
  readonly remark: () => string;
  readonly #editor: LineEditor;
  readonly #placeholder: () => string;

  constructor(label: string, placeholder: () => string, remark: string, text = "") {
    this.label = label;
    this.remark = () => remark;
    this.#placeholder = placeholder;
    this.#editor = new LineEditor(text);
  }

  get value(): string | undefined {
    return this.#editor.text.trim() || undefined;
  }

  draw(width: number, area: string): { lines: Line[]; caret: number } {
    const { line, caret } = this.#editor.draw(width - 1);
    const shown = fit(
      [gap(1), ...(this.#editor.text === "" ? [span(this.#placeholder(), "dim")] : line)],
      width,
    );
    return { lines: [shown.map((part) => ({ ...part, spot: { area, index: 0 } }))], caret: caret + 1 };
  }

  handle(input: Input): void {
    this.#editor.handle(input);
  }
}

/** What a form asks, and what it then does. A refusal is shown, and the form stays. */
export interface FormPlan {
  readonly title: string;
  readonly action: string;
  fields(): readonly Field[];
  submit(): Promise<Scene>;
}

/** A few fields, and Enter to go on from any of them. */
export class Form implements Scene {
  readonly #stage: Stage;
  readonly #plan: FormPlan;
  #row = 0;
  #refusal: string | undefined;

  constructor(stage: Stage, plan: FormPlan) {
    this.#stage = stage;
    this.#plan = plan;
  }

  draw(size: Size): Frame {
    const { title, action } = this.#plan;
    const fields = this.#plan.fields();
    const width = Math.min(size.width - 2, WIDEST);
    const isRoomy = size.height >= 2 * fields.length + REMARK_LINES + 4;
    const lines: Line[] = [drawRule([span(title, "title")], [], width, this.#stage.glyphs), []];
    let caret: Frame["caret"];
    fields.forEach((field, row) => {
      const isChosen = row === this.#row;
      const drawn = field.draw(width - LABEL_WIDTH, `field${row}`);
      if (isChosen && drawn.caret !== undefined) caret = { x: LABEL_WIDTH + drawn.caret, y: lines.length };
      const label = span(`${isChosen ? ">" : " "} ${field.label}`, isChosen ? "title" : undefined);
      lines.push(
        ...drawn.lines.map((line, index) => [...fit(index === 0 ? [label] : [], LABEL_WIDTH), ...line]),
      );
      if (isRoomy) lines.push([]);
    });
    const remark = this.#refusal
      ? span(this.#refusal, "bad")
      : span(fields[this.#row]?.remark() ?? "", "dim");
    const remarks = wrap([remark], width - 2).map((line) => [gap(2), ...line]);
    lines.push(
      ...(isRoomy ? [] : [[]]),
      ...remarks,
      ...Array<Line>(Math.max(0, REMARK_LINES - remarks.length)).fill([]),
    );
    const button = {
      ...span(`[ ${action} ]`, "code"),
      selected: true,
      spot: { area: `${KEY_AREA}enter`, index: 0 },
    };
    lines.push(fit([button], width, "centre"));

    const [left, top] = [marginFor(width, size.width), marginFor(lines.length, size.height)];
    return { lines: shifted(lines, left, top), caret: caret && { x: caret.x + left, y: caret.y + top } };
  }

  keys(): KeyHint[] {
    return [
      ["Up/Down", "setting"],
      ["Left/Right", "change"],
      ["Enter", this.#plan.action.toLowerCase()],
      ["Esc", "back"],
    ];
  }

  handle(input: Input): void {
    const { key, spot } = input;
    if (key === "hover") return;
    const fields = this.#plan.fields();
    const step = { up: -1, backtab: -1, down: 1, tab: 1 }[key];
    this.#refusal = undefined;
    if (key === "escape") this.#stage.close(this);
    else if (key === "enter") void this.#stage.hold(() => this.#submit());
    else if (step !== undefined) this.#row = (this.#row + step + fields.length) % fields.length;
    else {
      if (key === "click" && spot !== undefined) this.#row = Number(spot.area.slice("field".length));
      fields[this.#row]?.handle(input);
    }
  }

  async #submit(): Promise<void> {
    try {
      this.#stage.replace(this, await this.#plan.submit());
    } catch (error) {
      this.#refusal = describeError(error);
    }
  }
}
