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
  /** `text`, a key such as `enter`, `f1` or `ctrl+a`, or `click`, `rightclick`, `hover`, `wheelup`, `wheeldown`. */
  readonly key: string;
  readonly text?: string;
  /** Where the mouse is. */
  readonly at?: Point;
  /** What is drawn there. */
  readonly spot?: Spot | undefined;
  /** The same key as just before, as when it is held down. */
  readonly isRepeat?: boolean;
}

const ESCAPE = "\x1b";
/** How long the start of a sequence waits for its rest. A lone escape is then the Esc key. */
const WAIT_MS = { escape: 100, sequence: 1000 };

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
  #timer: NodeJS.Timeout | undefined;

  constructor(onInputs: (inputs: Input[]) => void) {
    this.#onInputs = onInputs;
  }

  readonly write = (chunk: Buffer | string): void => {
    clearTimeout(this.#timer);
    const fresh = this.#utf8.write(chunk);
    // Alt and its key come in one read, so an escape that nothing continues was the Esc key.
    if (this.#unfinished === ESCAPE && !/^[[O]/.test(fresh)) this.#flush();
    const text = this.#unfinished + fresh;
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? "";
    const wait = this.#unfinished === ESCAPE ? WAIT_MS.escape : WAIT_MS.sequence;
    if (this.#unfinished !== "") this.#timer = setTimeout(() => this.#flush(), wait).unref();
    this.#decode(text.slice(0, text.length - this.#unfinished.length));
  };

  #flush(): void {
    const text = this.#unfinished;
    this.#unfinished = "";
    this.#decode(text);
  }

  #decode(text: string): void {
    this.#onInputs((text.match(TOKEN) ?? []).flatMap((token) => inputOf(token) ?? []));
  }
}
