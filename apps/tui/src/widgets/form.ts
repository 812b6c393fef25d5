import type { FormField } from "@gridplay/client";
import { blockWidth, flow, gap, type Line, span, widthOf, wrap } from "@gridplay/commands";
import { describeError } from "../messages.ts";
import type { Answers } from "../preferences.ts";
import { type App, Screen } from "./app.ts";
import type { Footer } from "./footer.ts";
import type { Input, Point } from "./input.ts";
import { LineEditor } from "./line-editor.ts";
import { CENTRED, Panel, type Size } from "./panel.ts";
import { drawButtons } from "./popup.ts";
import type { Extras } from "./terminal.ts";

const WIDEST = 76;
const LABEL_WIDTH = 16;
const REMARK_LINES = 3;
/** The rows of the border, the button and the blank line at the top. */
const FRAME_ROWS = 4;
/** For a long row of choices, and a long remark. */
const WRAPPED_ROWS = 2;

/** What a form asks, and what it leads to. A refusal is shown, and the form stays. */
export interface FormPlan<Result> {
  readonly title: string;
  readonly action: string;
  readonly answers?: Answers;
  fields(answers: Answers): readonly FormField[];
  submit(answers: Answers): Promise<Result>;
}

/** A field for a line of text. */
export function textField(
  key: string,
  label: string,
  placeholder: string,
  remark: string,
  kept = false,
): FormField {
  return { kind: "line", key, label, placeholder, remark, value: "", kept };
}

/** A few fields in a frame, and Enter to go on from any of them. */
export class Form<Result> extends Screen {
  readonly #plan: FormPlan<Result>;
  readonly #onDone: (result: Result, answers: Answers) => void;
  readonly #body = new Panel(this.panel, { left: 0, right: 0, top: 0, bottom: 1 });
  readonly #editors = new Map<string, LineEditor>();
  #answers: Answers;
  #row = 0;
  #refusal: string | undefined;

  constructor(app: App, plan: FormPlan<Result>, onDone: (result: Result, answers: Answers) => void) {
    super(app, app.body.addFrame({ ...CENTRED, padding: { left: 1, right: 1 } }));
    this.#plan = plan;
    this.#onDone = onDone;
    this.#answers = plan.answers ?? {};
    const button = drawButtons([plan.action], 0, WIDEST);
    new Panel(this.panel, { left: "center", bottom: 0, width: blockWidth(button), height: 1 }).show(button);
  }

  update(size: Size): Extras {
    const fields = this.#plan.fields(this.#answers);
    this.#row = Math.min(this.#row, fields.length - 1);
    const width = Math.min(size.width, WIDEST) - 4;
    const isRoomy = size.height >= 2 * fields.length + REMARK_LINES + FRAME_ROWS + WRAPPED_ROWS;
    const lines: Line[] = isRoomy ? [[]] : [];
    let caret: Point | undefined;
    fields.forEach((field, row) => {
      const isChosen = row === this.#row;
      const drawn = this.#drawField(field, width - LABEL_WIDTH);
      if (isChosen && drawn.caret !== undefined) caret = { x: LABEL_WIDTH + drawn.caret, y: lines.length };
      const label = `${isChosen ? ">" : " "} ${field.label}`.padEnd(LABEL_WIDTH);
      const start = span(label, isChosen ? "title" : undefined);
      lines.push(...drawn.lines.map((line, index) => [index === 0 ? start : gap(LABEL_WIDTH), ...line]));
      if (isRoomy || row === fields.length - 1) lines.push([]);
    });
    const remark = this.#refusal ? span(this.#refusal, "bad") : span(fields[this.#row]?.remark ?? "", "dim");
    const remarks = wrap([remark], width - 2).map((line) => [gap(2), ...line]);
    const height = lines.length + Math.max(REMARK_LINES, remarks.length) + FRAME_ROWS - 1;
    this.panel.place({ width: width + 4, height: Math.min(height, size.height) });
    this.panel.setLabel([span(this.#plan.title, "title")]);
    const { origin } = this.#body.show([...lines, ...remarks]);
    return { caret: caret && { x: origin.x + caret.x, y: origin.y + caret.y } };
  }

  keys(): Footer {
    const fields = this.#plan.fields(this.#answers);
    const leftOrRight = fields.some(({ kind }) => kind === "choice") && "change";
    const enter = this.#plan.action.toLowerCase();
    return { upOrDown: fields.length > 1 && "setting", leftOrRight, enter, escape: "back" };
  }

  handle(input: Input): void {
    const { key, spot } = input;
    if (key === "hover" || (key === "enter" && input.isRepeat)) return;
    const fields = this.#plan.fields(this.#answers);
    const step = { up: -1, "shift+tab": -1, down: 1, tab: 1 }[key];
    this.#refusal = undefined;
    if (key === "escape") this.close();
    else if (key === "enter" || (key === "click" && spot?.area === "button")) this.#submit();
    else if (step !== undefined) this.#row = (this.#row + step + fields.length) % fields.length;
    else {
      if (key === "click" && spot !== undefined) this.#row = fields.findIndex(({ key }) => key === spot.area);
      const field = fields[this.#row];
      const answer = field && this.#answerTo(field, input);
      if (field && answer !== undefined) this.#answers = { ...this.#answers, [field.key]: answer };
    }
  }

  #answerTo(field: FormField, input: Input): string | undefined {
    if (field.kind !== "choice") {
      this.#editorOf(field).handle(input);
      return this.#editorOf(field).text.trim();
    }
    const choices = field.choices.map(({ value }) => value);
    const step = { left: -1, right: 1, space: 1 }[input.key];
    if (step !== undefined) return choices.at((choices.indexOf(field.value) + step) % choices.length);
    return input.key === "click" && input.spot ? choices[input.spot.index] : undefined;
  }

  #editorOf({ key }: FormField): LineEditor {
    const editor = this.#editors.get(key) ?? new LineEditor(this.#answers[key]);
    this.#editors.set(key, editor);
    return editor;
  }

  /** A spot's area is the key of its field, and its index that of a choice. */
  #drawField(field: FormField, width: number): { lines: Line[]; caret?: number } {
    const area = field.key;
    if (field.kind === "choice") {
      const pieces = field.choices.map(({ value, label }, index) => [
        {
          ...(value === field.value ? span(`[${label}]`, "code") : span(` ${label} `, "dim")),
          spot: { area, index },
        },
      ]);
      return { lines: flow(pieces, width) };
    }
    const { line, caret } = this.#editorOf(field).draw(width - 1);
    const shown = [gap(1), ...(widthOf(line) === 0 ? [span(field.placeholder, "dim")] : line), gap(width)];
    return { lines: [shown.map((part) => ({ ...part, spot: { area, index: 0 } }))], caret: caret + 1 };
  }

  #submit(): void {
    void this.app.waitFor(
      this.#plan.submit(this.#answers),
      (result) => this.#onDone(result, this.#answers),
      (error) => {
        this.#refusal = describeError(error);
      },
    );
  }
}
