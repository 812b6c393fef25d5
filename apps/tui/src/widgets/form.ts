import type { FormField } from "@gridplay/client";
import { fit, flow, gap, type Line, shorten, span, widthOf, wrap } from "@gridplay/commands";
import { describeError } from "../messages.ts";
import type { Answers } from "../preferences.ts";
import type { App, Screen } from "./app.ts";
import { type Box, drawFrame, FRAME, Scroll, type Size } from "./box.ts";
import type { Footer } from "./footer.ts";
import type { Input } from "./input.ts";
import { LineEditor } from "./line-editor.ts";
import { drawButtons } from "./popup.ts";

const WIDEST = 72;
const LABEL_WIDTH = 16;
const REMARK_LINES = 3;
/** The key of the row that stands for the advanced fields until it is opened. */
const MORE = "more";

/** What a form asks, and what it leads to. A refusal is shown, and the form stays. */
export interface FormPlan<Result> {
  readonly title: string;
  readonly action: string;
  readonly answers?: Answers;
  fields(answers: Answers): readonly FormField[];
  submit(answers: Answers): Promise<Result>;
  /** The form has been closed. */
  onDone?(result: Result, answers: Answers): void;
}

/** A field for a line of text. */
export function textField(key: string, label: string, placeholder: string, remark: string): FormField {
  return { kind: "line", key, label, placeholder, remark, value: "", kept: false };
}

/** A few fields in a frame, and Enter to go on from any of them. */
export class Form<Result> implements Screen {
  readonly #app: App;
  readonly #plan: FormPlan<Result>;
  readonly #editors = new Map<string, LineEditor>();
  readonly #scroll: Scroll;
  /** The advanced fields that have been found away from their defaults. They stay in view. */
  readonly #changed = new Set<string>();
  #isUnfolded = false;
  #answers: Answers;
  #row = 0;
  #refusal: string | undefined;

  constructor(app: App, plan: FormPlan<Result>) {
    this.#app = app;
    this.#scroll = new Scroll(app.glyphs);
    this.#plan = plan;
    this.#answers = plan.answers ?? {};
  }

  draw(size: Size): Box {
    const fields = this.#fields();
    const width = Math.min(size.width - FRAME.width, WIDEST);
    const remark = this.#refusal ? span(this.#refusal, "bad") : span(fields[this.#row]?.remark ?? "", "dim");
    const remarks = [[], ...wrap([remark], width - 2).map((line) => [gap(2), ...line])];
    const foot = Math.max(REMARK_LINES + 1, remarks.length);
    const height = size.height - FRAME.height - foot - 1;
    const drawn = fields.map((field, row) => this.#drawField(field, row === this.#row, width));
    const isRoomy = drawn.flat().length + drawn.length <= height;
    const rows = drawn.map((lines, row) => (isRoomy && row > 0 ? [[], ...lines] : lines));
    const [first, last] = [
      rows.slice(0, this.#row).flat().length,
      rows.slice(0, this.#row + 1).flat().length - 1,
    ];
    this.#scroll.reveal(first, last, height);
    const lines = this.#scroll.draw(rows.flat(), { width, height });
    const editor = this.#editorOf(fields[this.#row]);
    const caret = editor && {
      x: LABEL_WIDTH + 1 + editor.draw(width - LABEL_WIDTH - 1).caret,
      y: last - this.#scroll.top,
    };
    const body = { width, height: lines.length + foot, lines: [...lines, ...remarks], caret };
    return drawFrame(this.#plan.title, body, drawButtons([this.#plan.action], 0, width));
  }

  keys(): Footer {
    const fields = this.#fields();
    return {
      upOrDown: fields.length > 1 && "setting",
      leftOrRight: fields[this.#row]?.kind === "choice" && "change",
      enter: fields[this.#row]?.key === MORE ? "show them" : this.#plan.action.toLowerCase(),
      escape: "back",
    };
  }

  handle(input: Input): void {
    const { key, spot } = input;
    if (key === "hover") return;
    const fields = this.#fields();
    const step = { up: -1, "shift+tab": -1, down: 1, tab: 1 }[key];
    const clicked = key === "click" ? fields.findIndex(({ key }) => key === spot?.area) : -1;
    if (clicked >= 0) this.#row = clicked;
    const field = fields[this.#row];
    this.#refusal = undefined;
    if (key === "escape") this.#app.close(this);
    else if (step !== undefined) this.#row = (this.#row + step + fields.length) % fields.length;
    else if (field?.key === MORE && (clicked >= 0 || ["enter", "space", "right"].includes(key)))
      this.#isUnfolded = true;
    else if (key === "enter" || (key === "click" && spot?.area === "button")) this.#submit();
    else if (field) this.#answer(field, input);
  }

  /** The fields in view. The advanced ones come last, so that they unfold in the place of their row. */
  #fields(): readonly FormField[] {
    const all = this.#plan.fields(this.#answers);
    for (const { key, value, advanced } of this.#isUnfolded ? [] : all) {
      const usual =
        advanced && this.#plan.fields({ ...this.#answers, [key]: "" }).find((field) => field.key === key);
      if (usual && usual.value !== value) this.#changed.add(key);
    }
    const advanced = all.filter(({ key, advanced }) => advanced && !this.#changed.has(key));
    const labels = advanced.map(({ label }) => label.toLowerCase()).join(", ");
    const more = textField(MORE, "More...", labels, "Settings that can stay as they are.");
    const fields = [
      ...all.filter((field) => !advanced.includes(field)),
      ...(this.#isUnfolded || advanced.length === 0 ? advanced : [more]),
    ];
    this.#row = Math.min(this.#row, fields.length - 1);
    return fields;
  }

  #answer(field: FormField, input: Input): void {
    const editor = this.#editorOf(field);
    editor?.handle(input);
    let answer = editor?.text.trim();
    if (field.kind === "choice") {
      const choices = field.choices.map(({ value }) => value);
      const step = { left: -1, right: 1, space: 1 }[input.key];
      if (step !== undefined) answer = choices.at((choices.indexOf(field.value) + step) % choices.length);
      else if (input.key === "click" && input.spot) answer = choices[input.spot.index];
    }
    if (answer !== undefined) this.#answers = { ...this.#answers, [field.key]: answer };
  }

  /** Undefined for a field that is not typed in. */
  #editorOf(field: FormField | undefined): LineEditor | undefined {
    if (field === undefined || field.kind === "choice" || field.key === MORE) return undefined;
    if (!this.#editors.has(field.key)) this.#editors.set(field.key, new LineEditor(this.#answers[field.key]));
    return this.#editors.get(field.key);
  }

  /** A spot's area is the key of its field, and its index that of a choice. */
  #drawField(field: FormField, isChosen: boolean, width: number): Line[] {
    const room = width - LABEL_WIDTH;
    const at = (line: Line, index = Infinity): Line =>
      line.map((part) => ({ ...part, spot: { area: field.key, index } }));
    const label = at(
      fit([span(`${isChosen ? ">" : " "} ${field.label}`, isChosen ? "title" : undefined)], LABEL_WIDTH),
    );
    if (field.kind !== "choice") {
      const typed = this.#editorOf(field)?.draw(room - 1).line ?? [];
      const text = widthOf(typed) > 0 ? typed : [span(shorten(field.placeholder, room - 1), "dim")];
      return [[...label, ...at(fit([gap(1), ...text], room))]];
    }
    const choices = field.choices.map(({ value, label }, index) =>
      at([value === field.value ? span(`[${label}]`, "code") : span(` ${label} `, "dim")], index),
    );
    return flow(choices, room).map((line, index) => [...(index === 0 ? label : [gap(LABEL_WIDTH)]), ...line]);
  }

  #submit(): void {
    const done = (result: Result): void => {
      this.#app.close(this);
      this.#plan.onDone?.(result, this.#answers);
    };
    void this.#app.waitFor(this.#plan.submit(this.#answers), done, (error) => {
      this.#refusal = describeError(error);
    });
  }
}
