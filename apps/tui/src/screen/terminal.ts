import { PassThrough } from "node:stream";
import { graphemesOf, type Line, type Spot, UNICODE, widthOf } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import blessed from "blessed";
import { type Console, canShowColour, glyphsFor } from "../console.ts";
import { type Style, styleOf } from "../palette.ts";
import { type Input, InputDecoder } from "./input.ts";

/** A whole screen. */
export interface Frame {
  readonly lines: readonly Line[];
  /** Where text is being typed. */
  readonly caret?: { readonly x: number; readonly y: number } | undefined;
  /** A text for the player to select and copy: it runs on from row to row, and the mouse is left to the terminal. */
  readonly copyable?: { readonly y: number; readonly text: string } | undefined;
}

/** Columns and rows. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

type Row = [attributes: number, character: string][];

/** The parts of blessed that its published types leave out. */
interface Internals {
  lines: (Row & { dirty: boolean })[];
  /** What it takes the terminal to show now. */
  olines: Row[];
  tput: { brokenACS: boolean };
}

const MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";
const DEFAULT_COLOUR = 0x1ff;
const UNKNOWN_ATTRIBUTES = -1;

function attributesOf({ fg = DEFAULT_COLOUR, bg = DEFAULT_COLOUR, bold, underline, inverse }: Style): number {
  const flags = (bold ? 1 : 0) | (underline ? 2 : 0) | (inverse ? 8 : 0);
  return (flags << 18) | (fg << 9) | bg;
}

/** The terminal, through blessed. Cells are set directly, so no text can ever be taken for a tag or an escape. */
export class Terminal {
  readonly #console: Console;
  readonly #screen: blessed.Widgets.Screen;
  readonly #internals: Internals;
  readonly #isUnicode: boolean;
  readonly #read: (chunk: Buffer | string) => void;
  #spots: (Spot | undefined)[][] = [];
  #hasMouse = false;

  constructor(console: Console, onInputs: (inputs: Input[]) => void, onResize: () => void) {
    const { input, output, env } = console;
    this.#console = console;
    this.#isUnicode = glyphsFor(env) === UNICODE;
    // blessed misreads newer terminfo files, so it gets none but its own.
    (blessed as unknown as { Tput: { ipaths: string[] } }).Tput.ipaths = [];
    // Its published types have the two streams the wrong way round.
    const streams: object = { input: new PassThrough(), output };
    this.#screen = blessed.screen({ ...streams, terminal: "xterm-256color", forceUnicode: true });
    this.#internals = this.#screen as unknown as Internals;
    this.#internals.tput.brokenACS = true;
    this.#screen.on("resize", onResize);

    const decoder = new InputDecoder();
    this.#read = (chunk) => onInputs(decoder.decode(chunk));
    input.setRawMode?.(true);
    input.on("data", this.#read).resume();
    process.on("exit", this.close);
  }

  get size(): Size {
    return { width: this.#screen.cols, height: this.#screen.rows };
  }

  spotAt({ x, y }: { readonly x: number; readonly y: number }): Spot | undefined {
    return this.#spots[y]?.[x];
  }

  paint({ lines, caret, copyable }: Frame): void {
    const { program } = this.#screen;
    this.#spots = this.#internals.lines.map((_, y) => this.#paintRow(y, lines[y] ?? []));
    this.#screen.render();
    this.#setMouse(copyable === undefined);
    if (copyable !== undefined) {
      program.cup(copyable.y, 0);
      // blessed holds its moves of the cursor back, but not what it is given to write.
      program.flush();
      program.write(printable(copyable.text));
    }
    if (caret !== undefined) program.cup(caret.y, caret.x);
    if (caret === undefined) program.hideCursor();
    else program.showCursor();
    program.flush();
  }

  /** Forgets what is on the screen, so that the next frame is drawn whole. */
  clear(): void {
    this.#screen.realloc();
  }

  /** Asks the terminal to put a text on the clipboard. Not every terminal does. */
  copy(text: string): void {
    this.#console.output.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  /** Leaves the terminal as it was found. It also runs if the process ends in any other way. */
  readonly close = (): void => {
    const { input } = this.#console;
    process.off("exit", this.close);
    this.#setMouse(false);
    this.#screen.destroy();
    input.off("data", this.#read).pause();
    // A terminal that has hung up has no mode left to set.
    if (input.readable) input.setRawMode?.(false);
  };

  #setMouse(isOn: boolean): void {
    if (isOn !== this.#hasMouse) this.#console.output.write(isOn ? MOUSE_ON : MOUSE_OFF);
    this.#hasMouse = isOn;
  }

  #paintRow(y: number, line: Line): (Spot | undefined)[] {
    const row = this.#internals.lines[y];
    const spots: (Spot | undefined)[] = [];
    if (row === undefined) return spots;
    const hasColour = canShowColour(this.#console);
    for (const part of line) {
      const attributes = attributesOf(styleOf(part, hasColour));
      for (const grapheme of graphemesOf(printable(part.text))) {
        const width = widthOf(grapheme);
        if (spots.length + width > row.length) break;
        const isShown = this.#isUnicode || (grapheme.length === 1 && grapheme <= "~");
        // A wide character covers the cell after it too, so nothing may be written there.
        for (let column = 0; column < width; column++) {
          row[spots.length] = [attributes, isShown ? (column === 0 ? grapheme : "") : "?"];
          spots.push(part.spot);
        }
      }
    }
    for (let x = spots.length; x < row.length; x++) row[x] = [attributesOf({}), " "];
    row.dirty = true;
    // blessed steps over the cells that have not changed, and goes astray at the second half of a wide character.
    if (row.some(([, character]) => character === ""))
      this.#internals.olines[y] = row.map(() => [UNKNOWN_ATTRIBUTES, ""]);
    return spots;
  }
}
