import { StringDecoder } from "node:string_decoder";
import type { Spot } from "@gridplay/commands";

/** A key, some text, or something that the mouse did. */
export interface Input {
  /** `text`, a key such as `enter`, `f1` or `ctrl+a`, or `click`, `rightclick`, `hover`, `wheelup`, `wheeldown`. */
  readonly key: string;
  readonly text?: string;
  /** Where the mouse is, from 0. */
  readonly at?: { readonly x: number; readonly y: number };
  /** What is drawn there. */
  readonly spot?: Spot | undefined;
  /** The same key as just before, as when it is held down. */
  readonly isRepeat?: boolean;
}

const ESCAPE = "\x1b";
/** What can follow an escape: a mouse report, a control sequence, a function key, or a key with Alt. */
const SEQUENCE =
  /^(?:\[<(\d+);(\d+);(\d+)([Mm])|\[M...|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[A-DFHP-S]|[bf\x7f]$)/s;
const UNFINISHED = /^\[[0-?]{0,20}$/;

/** Each key, with the sequences that terminals send for it. */
const SEQUENCES_OF: Readonly<Record<string, string>> = {
  up: "[A OA",
  down: "[B OB",
  right: "[C OC",
  left: "[D OD",
  home: "[H OH [1~ [7~",
  end: "[F OF [4~ [8~",
  delete: "[3~",
  pageup: "[5~",
  pagedown: "[6~",
  backtab: "[Z",
  wordleft: "[1;5D [1;3D b",
  wordright: "[1;5C [1;3C f",
  "ctrl+w": "\x7f",
  f1: "OP [11~ [[A",
  f2: "OQ [12~ [[B",
  f3: "OR [13~ [[C",
  f4: "OS [14~ [[D",
  f5: "[15~ [[E",
};
const KEYS = new Map(
  Object.entries(SEQUENCES_OF).flatMap(([key, sequences]) =>
    sequences.split(" ").map((sequence) => [sequence, key]),
  ),
);
const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
};
const BUTTONS: Readonly<Record<number, string>> = {
  0: "click",
  2: "rightclick",
  32: "hover",
  35: "hover",
  64: "wheelup",
  65: "wheeldown",
};
const MODIFIER_BITS = 0b11100;

function inputOfSequence([sequence, button, x, y, edge]: RegExpExecArray): Input[] {
  const key = button === undefined ? KEYS.get(sequence) : BUTTONS[Number(button) & ~MODIFIER_BITS];
  if (key === undefined || edge === "m") return [];
  return [button === undefined ? { key } : { key, at: { x: Number(x) - 1, y: Number(y) - 1 } }];
}

function inputsOfText(text: string): Input[] {
  return (text.replaceAll("\r\n", "\r").match(/\p{Cc}|\P{Cc}+/gu) ?? []).map((piece) => {
    if (piece === " ") return { key: "space" };
    if (!/^\p{Cc}$/u.test(piece)) return { key: "text", text: piece };
    return { key: CONTROLS[piece] ?? `ctrl+${String.fromCharCode(piece.charCodeAt(0) + 96)}` };
  });
}

/** Turns a terminal's bytes into inputs. blessed's own reader drops all that shares a chunk with a mouse report. */
export class InputDecoder {
  readonly #utf8 = new StringDecoder("utf8");
  #unfinished = "";

  decode(chunk: Buffer | string): Input[] {
    const [first = "", ...escaped] = (this.#unfinished + this.#utf8.write(chunk)).split(ESCAPE);
    this.#unfinished = UNFINISHED.test(escaped.at(-1) ?? "") ? ESCAPE + escaped.pop() : "";
    const inputs = escaped.flatMap((piece) => {
      const match = SEQUENCE.exec(piece);
      if (match === null) return [{ key: "escape" }, ...inputsOfText(piece)];
      return [...inputOfSequence(match), ...inputsOfText(piece.slice(match[0].length))];
    });
    return [...inputsOfText(first), ...inputs];
  }
}
