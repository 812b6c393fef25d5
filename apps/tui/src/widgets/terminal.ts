import { PassThrough, Writable } from "node:stream";
import { UNICODE } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import type { Widgets } from "blessed";
import { allowHangUp, type Console, lookOf } from "../console.ts";
import { newScreen, withOriginals } from "./blessed.ts";
import { type Input, InputDecoder, type Point } from "./input.ts";
import type { Parent, Size } from "./panel.ts";

/** What a screen wants of the terminal besides its elements. */
export interface Extras {
  /** Where text is being typed. */
  readonly caret?: Point | undefined;
  /** Whether the mouse is left to the terminal, for the player to select text with. */
  readonly isSelectable?: boolean;
  /** A text that runs on from row to row, so that it is copied as one line. */
  readonly copyable?: { readonly at: Point; readonly text: string };
}

const MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";
/** The marks around a paste, and the news that the window has got or lost the focus. */
const [REPORTS_ON, REPORTS_OFF] = ["\x1b[?2004h\x1b[?1004h", "\x1b[?1004l\x1b[?2004l"];

/** blessed's published types leave these two out. */
type BlessedScreen = Widgets.Screen & { enter(): void; leave(): void };

function openBlessed(output: Writable, isUnicode: boolean): BlessedScreen {
  // Its published types have the two streams the wrong way round.
  const streams: object = { input: new PassThrough(), output };
  const screen = newScreen({
    ...streams,
    terminal: "xterm-256color",
    forceUnicode: isUnicode,
    fullUnicode: true,
  }) as BlessedScreen;
  // Borders are to be real characters, or ASCII, and never the terminal's alternate character set.
  Object.assign(screen.tput, { brokenACS: true });
  // Its shortcut for scrolling whole rows corrupts the picture of a window that has just shrunk.
  return Object.assign(screen, { cleanSides: () => false });
}

/** A blessed screen on a console, and that console's input. */
export class Terminal {
  readonly root: Parent;
  readonly #console: Console;
  readonly #screen: BlessedScreen;
  readonly #decoder: InputDecoder;
  readonly #resize: () => void;
  #hasMouse = false;
  /** The text to copy that is on the screen, and where. Writing it again would undo a selection. */
  #copyable: string | undefined;

  constructor(console: Console, onInputs: (inputs: Input[]) => void, onResize: () => void) {
    const { input, output } = console;
    const look = lookOf(console);
    const relay = new Writable({
      decodeStrings: false,
      write(text: string, _, done): void {
        output.write(withOriginals(text));
        done();
      },
    });
    const measure = (): Writable =>
      Object.assign(relay, { isTTY: true, columns: output.columns, rows: output.rows });
    this.#console = console;
    allowHangUp(console);
    this.#screen = openBlessed(measure(), look.glyphs === UNICODE);
    this.root = { element: this.#screen, look, children: new Set() };
    this.#decoder = new InputDecoder(onInputs);
    this.#resize = () => {
      this.#copyable = undefined;
      measure().emit("resize");
      onResize();
    };
    output.on("resize", this.#resize);
    this.#enter();
    input.on("data", this.#decoder.write).resume();
    process.on("exit", this.close);
  }

  get size(): Size {
    return { width: this.#screen.cols, height: this.#screen.rows };
  }

  render({ caret, isSelectable, copyable }: Extras): void {
    const { program } = this.#screen;
    this.#screen.render();
    if (copyable !== undefined) program.cup(copyable.at.y, copyable.at.x);
    if (caret === undefined) program.hideCursor();
    else {
      program.cup(caret.y, caret.x);
      program.showCursor();
    }
    program.flush();
    // blessed writes row by row, and a terminal would copy those rows as separate lines.
    const shown = copyable && JSON.stringify(copyable);
    if (copyable !== undefined && shown !== this.#copyable)
      this.#console.output.write(printable(copyable.text));
    this.#copyable = shown;
    this.#setMouse(!isSelectable);
  }

  /** Forgets what is on the screen, so that the next frame is drawn whole. */
  clear(): void {
    this.#copyable = undefined;
    this.#screen.realloc();
  }

  /** Asks the terminal to put a text on the clipboard. Not every terminal does. */
  copy(text: string): void {
    this.#console.output.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  /** Stops the job, as Ctrl-Z would outside raw mode, and takes the terminal again once the shell continues it. */
  suspend(): void {
    if (this.#console.input !== process.stdin || process.platform === "win32") return;
    this.#leave();
    // The whole group, or the shell would go on waiting for npm. The call returns after `fg`.
    process.kill(0, "SIGTSTP");
    this.#enter();
    // The window may have changed its size meanwhile.
    process.kill(process.pid, "SIGWINCH");
  }

  /** Leaves the terminal as it was found. It also runs if the process ends in any other way. */
  readonly close = (): void => {
    const { input, output } = this.#console;
    process.off("exit", this.close);
    output.off("resize", this.#resize);
    this.#leave();
    this.#screen.destroy();
    input.off("data", this.#decoder.write).pause();
  };

  #enter(): void {
    this.#console.input.setRawMode?.(true);
    this.#screen.enter();
    this.#console.output.write(REPORTS_ON);
  }

  #leave(): void {
    const { input, output } = this.#console;
    this.#setMouse(false);
    output.write(REPORTS_OFF);
    this.#screen.leave();
    // A terminal that has hung up has no mode left to set.
    if (input.readable) input.setRawMode?.(false);
  }

  #setMouse(isOn: boolean): void {
    if (isOn !== this.#hasMouse) this.#console.output.write(isOn ? MOUSE_ON : MOUSE_OFF);
    this.#hasMouse = isOn;
  }
}
