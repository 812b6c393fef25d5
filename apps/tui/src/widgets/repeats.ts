import type { Input } from "./input.ts";

const DOUBLE_CLICK_MS = 400;
/** Longer than a keyboard waits before it repeats a held key. */
const FIRST_REPEAT_MS = 700;
/** Longer than it waits between two repeats, and shorter than a person between two presses. */
const NEXT_REPEAT_MS = 150;

/** Marks the inputs of a key that is held down, and drops the second half of a double click. */
export class RepeatFilter {
  readonly #onInput: (input: Input) => void;
  #last = { signature: "", time: 0 };
  /** A second Enter, Esc or function key waits here, to show whether it is a press or the first of many repeats. */
  #doubt: { readonly key: string; readonly timer: NodeJS.Timeout } | undefined;

  constructor(onInput: (input: Input) => void) {
    this.#onInput = onInput;
  }

  take(input: Input): void {
    const { key, at, text } = input;
    if (key === "hover") return void this.#onInput(input);
    const last = this.#last;
    this.#last = { signature: `${key} ${at?.x} ${at?.y} ${text}`, time: performance.now() };
    const pause = last.signature === this.#last.signature ? this.#last.time - last.time : Infinity;
    this.#endDoubt(key === this.#doubt?.key);
    if (/^(enter|escape|f\d)$/.test(key) && pause >= NEXT_REPEAT_MS && pause < FIRST_REPEAT_MS)
      this.#doubt = { key, timer: setTimeout(() => this.#endDoubt(false), NEXT_REPEAT_MS).unref() };
    else if (key !== "click" || pause >= DOUBLE_CLICK_MS)
      this.#onInput({ ...input, isRepeat: pause < FIRST_REPEAT_MS });
  }

  #endDoubt(isRepeat: boolean): void {
    if (this.#doubt === undefined) return;
    const { key, timer } = this.#doubt;
    clearTimeout(timer);
    this.#doubt = undefined;
    this.#onInput({ key, isRepeat });
  }
}
