import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type ClassInfo, classMap } from "lit/directives/class-map.js";
import { PageElement } from "./element.ts";

/** One cell, as it is to be drawn and spoken. */
export interface GridCell {
  readonly label: string;
  readonly look: ClassInfo;
  readonly content?: unknown;
  readonly style?: string;
  readonly selected?: boolean;
}

/** What a player does on a board. Cells are counted in reading order. */
export interface Gestures {
  /** A click or a tap, or the `key` Enter or Space. */
  pick?(cell: number, key?: string): void;
  /** The mouse or the keyboard's cursor is over a cell, or has left the board. */
  point?(cell: number | undefined): void;
  /** A pointer went down, which may become a drag. */
  grab?(cell: number, event: PointerEvent): void;
  /** A character has been typed. */
  write?(cell: number, text: string): void;
  /** Any other key, as {@link shortcutOf} names it. True if it was used. */
  type?(cell: number, key: string): boolean;
}

/** A square board. `under` and `over` are pictures that span its cells. */
export interface GridData {
  readonly label: string;
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  readonly cells: readonly GridCell[];
  readonly under?: unknown;
  readonly over?: unknown;
  readonly gestures?: Gestures;
  /** A cell to which the cursor goes when it is first named, such as a hint's. */
  readonly suggested?: number | undefined;
  /** Whether a character may take several keys to write, as with a dead key or an input method. */
  readonly composes?: boolean;
}

/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;

/** On a phone, a text box would bring the keyboard's bar up over the letters. */
const mayHaveKeyboard = matchMedia("(any-pointer: fine)");

/** The key that was pressed. On a Russian or Greek layout, a letter stands for the Latin one on the same key. */
export function shortcutOf({ key, code }: KeyboardEvent): string {
  return /^\P{ASCII}$/u.test(key) && code.startsWith("Key") ? code.slice(3).toLowerCase() : key;
}

/** The cell that an element on a board belongs to. */
export function cellOf(target: EventTarget | null): number | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
  return cell ? Number(cell.dataset.cell) : undefined;
}

function stepFrom(cell: number, key: string, size: number): number | undefined {
  const [row, column] = [Math.floor(cell / size), cell % size];
  const at = (y: number, x: number): number =>
    Math.min(Math.max(y, 0), size - 1) * size + Math.min(Math.max(x, 0), size - 1);
  return {
    ArrowLeft: at(row, column - 1),
    ArrowRight: at(row, column + 1),
    ArrowUp: at(row - 1, column),
    ArrowDown: at(row + 1, column),
    Home: at(row, 0),
    End: at(row, size),
    PageUp: at(0, column),
    PageDown: at(size, column),
  }[key];
}

/** A board as an ARIA grid. It knows no rules: it is given cells, and reports gestures. */
@customElement("gp-grid")
export class Grid extends PageElement {
  @property({ attribute: false }) board!: GridData;
  @state() private cursor = 0;

  override willUpdate(changed: PropertyValues<this>): void {
    const { suggested } = this.board;
    const isNew = changed.has("board") && suggested !== changed.get("board")?.suggested;
    if (suggested === undefined || !isNew) return;
    this.cursor = suggested;
    // The focus stays in the command box while the player is typing there.
    if (!document.activeElement?.matches("#command")) void this.updateComplete.then(() => this.focusCursor());
  }

  focusCursor(): void {
    this.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const { label, columns, rows, cells, under, over, gestures } = this.board;
    const size = columns.length;
    const ruler = (side: string, labels: readonly string[]): TemplateResult =>
      html`<div class="ruler ${side}" aria-hidden="true">${labels.map((text) => html`<span>${text}</span>`)}</div>`;
    const row = (_: string, y: number): TemplateResult =>
      html`<div role="row">${cells.slice(y * size, (y + 1) * size).map((cell, x) => this.#cell(cell, y * size + x))}</div>`;
    return html`${ruler("top", columns)}${ruler("side", rows)}
      <div class="surface" style="--size: ${size}">
        <div class="layer" aria-hidden="true">${under}</div>
        <div
          role="grid"
          aria-label=${label}
          aria-readonly=${gestures?.pick === undefined}
          @click=${(event: Event) => this.#on(event, (cell) => gestures?.pick?.(cell))}
          @pointerdown=${(event: PointerEvent) => this.#on(event, (cell) => gestures?.grab?.(cell, event))}
          @pointerover=${(event: PointerEvent) => event.pointerType === "mouse" && gestures?.point?.(cellOf(event.target))}
          @pointerleave=${() => gestures?.point?.(undefined)}
          @focusin=${(event: Event) => this.#on(event, (cell) => this.#focused(cell, event.target as Element))}
          @focusout=${() => gestures?.point?.(undefined)}
          @keydown=${(event: KeyboardEvent) => this.#on(event, (cell) => this.#key(cell, event))}
        >${rows.map(row)}</div>
        <div class="layer" aria-hidden="true">${over}</div>
      </div>`;
  }

  #cell({ label, look, content, style, selected }: GridCell, cell: number): TemplateResult {
    // Browsers compose characters only in a text box. So the cursor carries one, which takes the focus from its cell.
    const hasBox = cell === this.cursor && this.board.composes && mayHaveKeyboard.matches;
    const box = html`<input
      type="text"
      tabindex="0"
      aria-label=${label}
      autocomplete="off"
      inputmode="none"
      @input=${this.#written}
      @compositionend=${this.#written}
    />`;
    return html`<div
      role="gridcell"
      class="cell ${classMap(look)}"
      data-cell=${cell}
      tabindex=${cell === this.cursor && !hasBox ? 0 : -1}
      aria-label=${label}
      aria-selected=${selected ?? nothing}
      style=${style ?? nothing}
    >${content}${hasBox ? box : nothing}</div>`;
  }

  #on(event: Event, handle: (cell: number) => void): void {
    const cell = cellOf(event.target);
    if (cell !== undefined) handle(cell);
  }

  #focused(cell: number, element: Element): void {
    this.cursor = cell;
    if (element.matches(":focus-visible")) this.board.gestures?.point?.(cell);
    void this.updateComplete.then(() => element.querySelector("input")?.focus({ preventScroll: true }));
  }

  #written(event: InputEvent): void {
    const box = event.target as HTMLInputElement;
    const text = box.value;
    if (event.isComposing || text === "") return;
    box.value = "";
    this.board.gestures?.write?.(this.cursor, text);
  }

  #key(cell: number, event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    // Windows reports AltGr as Ctrl and Alt.
    if (metaKey || ((ctrlKey || altKey) && !event.getModifierState("AltGraph"))) return;
    if (event.target instanceof HTMLInputElement && (event.isComposing || event.keyCode === COMPOSING))
      return;
    const { gestures, columns } = this.board;
    const next = stepFrom(cell, key, columns.length);
    if (next !== undefined) this.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    else if (key === "Enter" || key === " ") {
      if (!event.repeat) gestures?.pick?.(cell, key);
    } else if (gestures?.write && [...key].length === 1) gestures.write(cell, key);
    else if (!gestures?.type?.(cell, shortcutOf(event))) return;
    event.preventDefault();
  }
}
