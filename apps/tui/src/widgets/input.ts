import { EventEmitter } from "node:events";
import { emitKeypressEvents, type Key } from "node:readline";
import { StringDecoder } from "node:string_decoder";
import type { Spot } from "@gridplay/commands";

/** A place on the screen, from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A key, some text, or something that the mouse did. */
export interface Input {
  /**
   * `text`, `paste` (several lines), a key such as `enter`, `f1` or `ctrl+a`,
   * `click`, `rightclick`, `hover`, `wheelup`, `wheeldown`, or the window's `focus` and `blur`.
   */
  readonly key: string;
  readonly text?: string;
  /** Where the mouse is. */
  readonly at?: Point;
  /** What is drawn there. */
  readonly spot?: Spot | undefined;
}

const [ESCAPE, CTRL_C] = ["\x1b", "\x03"];
/** How long the start of a sequence waits for its rest. A lone escape is then the Esc key. */
const WAIT_MS = { escape: 100, sequence: 1000, paste: 5000, unmarkedPaste: 250 };

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: terminals send control characters
/** A whole sequence, one that is cut short, a key with Alt, a control character, or text. */
const TOKEN =
  /\x1b\x1b?(?:\[M[^\x1b]{3}|\[\[[A-E]|\[[0-?]*[$@-~]?|O\d?[@-~]?)|\x1b[^\x1b\x03]?|\r\n|\p{Cc}|\P{Cc}+/gu;
const UNFINISHED = /\x1b(?:\[[0-?]{0,32}|\[\[|O\d?)?$/;
const MOUSE_REPORT = /\x1b\[<(\d+);(\d+);(\d+)M/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

const BUTTONS: Readonly<Record<number, string>> = {
  0: "click",
  2: "rightclick",
  32: "hover",
  35: "hover",
  64: "wheelup",
  65: "wheeldown",
};
const MODIFIER_BITS = 0b11100;

/** The keypad sends these after ESC O, in the mode that blessed turns on. readline knows none of them. */
const KEYPAD = new Map(
  [..."pqrstuvwxyjklmnoXM"].map((code, index) => [`${ESCAPE}O${code}`, "0123456789*+,-./=\r"[index]]),
);

const PASTE = {
  start: `${ESCAPE}[200~`,
  end: `${ESCAPE}[201~`,
  leastUnmarked: 1000,
  mostCharacters: 200_000,
};

/** Held down, these would go on to what they mean on the next screen, or in the next phase. */
const SINGLE_KEYS = ["enter", "escape", "f3", "f4"];
const DOUBLE_CLICK_MS = 400;
/** Longer than a keyboard waits before it repeats a held key. */
const FIRST_REPEAT_MS = 700;
/** Longer than a keyboard waits between two repeats, and shorter than a person waits between two presses. */
const NEXT_REPEAT_MS = 150;

/** One pasted line is text like any other, and its line break is no Enter. */
function inputOfPaste(text: string): Input {
  const line = text
    .replace(/^[\r\n]+/, "")
    .split(/[\r\n]/, 1)
    .join("");
  return line.trim() === text.trim() ? { key: "text", text: line } : { key: "paste", text };
}

/** Asks Node's readline which key a whole sequence is. */
function readKey(sequence: string): Key | undefined {
  let found: Key | undefined;
  const source = new EventEmitter().once("keypress", (_, key: Key) => {
    found = key;
  });
  emitKeypressEvents(source as NodeJS.ReadableStream);
  source.emit("data", sequence);
  return found;
}

function inputOf(token: string): Input | undefined {
  if (token === ESCAPE) return { key: "escape" };
  if (token === `${ESCAPE}[I`) return { key: "focus" };
  if (token === `${ESCAPE}[O`) return { key: "blur" };
  if (token !== " " && /^\P{Cc}/u.test(token)) return { key: "text", text: token };
  const [, button, x, y] = MOUSE_REPORT.exec(token) ?? [];
  const action = BUTTONS[Number(button ?? -1) & ~MODIFIER_BITS];
  if (action !== undefined) return { key: action, at: { x: Number(x) - 1, y: Number(y) - 1 } };
  const { name, ctrl, meta, shift } = readKey(token) ?? {};
  if (name === undefined || name === "undefined") return undefined;
  const isAlt = meta || token.startsWith(ESCAPE + ESCAPE);
  const modifier = ctrl ? "ctrl+" : isAlt ? "alt+" : shift && name === "tab" ? "shift+" : "";
  return { key: modifier + (name === "return" ? "enter" : name) };
}

/**
 * Turns a terminal's bytes into inputs. readline names the keys, but is given one sequence at a time: it would
 * let the tail of a mouse report through as text. blessed's reader drops all that shares a read with one.
 */
export class InputDecoder {
  readonly #utf8 = new StringDecoder("utf8");
  readonly #onInputs: (inputs: Input[]) => void;
  #unfinished = "";
  /** What has come of a paste whose end has not. */
  #pasted: string | undefined;
  #pasteWait = WAIT_MS.paste;
  #timer: NodeJS.Timeout | undefined;

  constructor(onInputs: (inputs: Input[]) => void) {
    this.#onInputs = onInputs;
  }

  readonly write = (chunk: Buffer | string): void => {
    clearTimeout(this.#timer);
    const fresh = this.#utf8.write(chunk);
    // Alt and its key come in one read, so an escape that nothing continues was the Esc key.
    if (this.#unfinished === ESCAPE && !/^[[O]/.test(fresh)) this.#decode(this.#takeUnfinished());
    const text = this.#takeUnfinished() + fresh;
    // Nobody types this much between two reads: it is a paste from a terminal that does not mark them.
    if (
      this.#pasted === undefined &&
      text.length >= PASTE.leastUnmarked &&
      /^[^\p{Cc}]*[\r\n]+./u.test(text)
    ) {
      this.#pasted = "";
      this.#pasteWait = WAIT_MS.unmarkedPaste;
    }
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? "";
    this.#decode(text.slice(0, text.length - this.#unfinished.length));
    if (this.#pasted !== undefined) this.#giveUpAfter(this.#pasteWait, PASTE.end);
    else if (this.#unfinished !== "")
      this.#giveUpAfter(this.#unfinished === ESCAPE ? WAIT_MS.escape : WAIT_MS.sequence);
  };

  #giveUpAfter(milliseconds: number, ending = ""): void {
    this.#timer = setTimeout(() => this.#decode(this.#takeUnfinished(), ending), milliseconds).unref();
  }

  #takeUnfinished(): string {
    const text = this.#unfinished;
    this.#unfinished = "";
    return text;
  }

  #decode(...texts: readonly string[]): void {
    const tokens = texts.flatMap((text) => text.match(TOKEN) ?? []);
    this.#onInputs(tokens.flatMap((token) => this.#read(token) ?? []));
  }

  #read(token: string): Input | undefined {
    const pasted = this.#pasted;
    if (token === PASTE.start) this.#pasted = "";
    else if (pasted === undefined || token === CTRL_C) return inputOf(KEYPAD.get(token) ?? token);
    else if (token === PASTE.end) {
      this.#pasted = undefined;
      this.#pasteWait = WAIT_MS.paste;
      return pasted.trim() === "" ? undefined : inputOfPaste(pasted);
    } else if (pasted.length < PASTE.mostCharacters && !token.startsWith(ESCAPE)) this.#pasted += token;
    return undefined;
  }
}

/** Drops the second half of a double click, and the repeats of the keys that are to act once. */
export class RepeatFilter {
  readonly #onInput: (input: Input) => void;
  #last = { signature: "", time: 0 };
  /** A second press waits here, to show whether it is the first of many repeats. */
  #doubt: { readonly input: Input; readonly timer: NodeJS.Timeout } | undefined;

  constructor(onInput: (input: Input) => void) {
    this.#onInput = onInput;
  }

  take(input: Input): void {
    const { key, at } = input;
    if (key === "hover") return void this.#onInput(input);
    const last = this.#last;
    this.#last = { signature: `${key} ${at?.x} ${at?.y}`, time: performance.now() };
    const pause = last.signature === this.#last.signature ? this.#last.time - last.time : Infinity;
    this.#endDoubt(key === this.#doubt?.input.key);
    if (SINGLE_KEYS.includes(key) && pause < FIRST_REPEAT_MS) {
      if (pause >= NEXT_REPEAT_MS)
        this.#doubt = { input, timer: setTimeout(() => this.#endDoubt(false), NEXT_REPEAT_MS).unref() };
    } else if (key !== "click" || pause >= DOUBLE_CLICK_MS) this.#onInput(input);
  }

  #endDoubt(isRepeat: boolean): void {
    const doubt = this.#doubt;
    this.#doubt = undefined;
    clearTimeout(doubt?.timer);
    if (doubt && !isRepeat) this.#onInput(doubt.input);
  }
}
