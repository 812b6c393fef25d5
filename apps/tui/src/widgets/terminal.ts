import { PassThrough, Writable } from "node:stream";
import { blockWidth, type Line, type Spot, slice, span, UNICODE } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import type { Widgets } from "blessed";
import { allowHangUp, type Console, type Look, lookOf } from "../console.ts";
import { formatLine, styleOf } from "../palette.ts";
import { newBox, newScreen, withOriginals, withStandIns } from "./blessed.ts";
import type { Box, Size } from "./box.ts";
import { type Input, InputDecoder, type Point } from "./input.ts";

/** A box, and where on the screen blessed has put its top left corner. */
type Placed = Box & Point & Size;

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
  readonly look: Look;
  readonly #console: Console;
  readonly #screen: BlessedScreen;
  readonly #body: Widgets.Node;
  readonly #footer: Widgets.Node;
  readonly #decoder: InputDecoder;
  readonly #resize: () => void;
  #hasMouse = false;
  /** The boxes of the top screen and of the footer, as they were last drawn. */
  #active: readonly Placed[] = [];
  /** The text to copy that is on the screen, and where. Writing it again would undo a selection. */
  #copyable: string | undefined;

  constructor(console: Console, onInputs: (inputs: Input[]) => void, onResize: () => void) {
    const { input, output } = console;
    this.look = lookOf(console);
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
    this.#screen = openBlessed(measure(), this.look.glyphs === UNICODE);
    this.#body = newBox({ parent: this.#screen, top: 0, bottom: 1 });
    this.#footer = newBox({ parent: this.#screen, bottom: 0, height: 1 });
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

  /** Draws boxes over one another in the middle, above a footer. Without the mouse, the player can select text. */
  render(boxes: readonly Box[], footer: Line, hasMouse: boolean): void {
    const screen = this.#screen;
    const middle = boxes.map((box): Box => ({ left: "center", top: "center", ...box }));
    const top = this.#fill(this.#body, middle).at(-1) ?? [];
    this.#active = [...top, ...this.#fill(this.#footer, [{ left: "center", lines: [footer] }]).flat()];
    screen.render();

    const { program } = screen;
    const [typed, link] = [top.find(({ caret }) => caret), top.find(({ copyable }) => copyable)];
    if (link) program.cup(link.y, link.x);
    if (typed?.caret) {
      program.cup(typed.y + typed.caret.y, typed.x + typed.caret.x);
      program.showCursor();
    } else program.hideCursor();
    program.flush();
    // blessed writes row by row, and a terminal would copy those rows as separate lines.
    const shown = link && `${link.y} ${link.copyable}`;
    if (link?.copyable && shown !== this.#copyable) this.#console.output.write(printable(link.copyable));
    this.#copyable = shown;
    this.#setMouse(hasMouse);
  }

  /** What the top screen or the footer has drawn at a point. */
  spotAt(point: Point): Spot | undefined {
    const spots = this.#active.flatMap(({ lines = [], x, y, width }) => {
      const column = point.x - x;
      return slice(lines[point.y - y] ?? [], column, Math.min(column + 1, width));
    });
    return spots.findLast(({ text }) => text !== "")?.spot;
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

  /** Gives an element a child for each box, keeping those before the first that has changed. Tags are off, so text stays text. */
  #fill(parent: Widgets.Node, boxes: readonly Box[]): Placed[][] {
    const { hasColour } = this.look;
    const style = { border: styleOf(span("", "dim"), hasColour) };
    const dropFrom = (index: number): void => {
      for (const child of parent.children.slice(index)) child.destroy();
    };
    dropFrom(boxes.length);
    return boxes.map((box, index) => {
      const {
        lines = [],
        boxes = [],
        width = blockWidth(lines),
        height = lines.length,
        caret: _,
        ...layout
      } = box;
      const content = lines.map((line) => formatLine(line, hasColour, withStandIns)).join("\n");
      const options = { ...layout, width, height, content, hidden: width * height === 0 };
      const name = JSON.stringify(options);
      if (parent.children[index]?.options.name !== name) {
        dropFrom(index);
        newBox({ ...options, parent, name, style, tags: false, wrap: false });
      }
      const element = parent.children[index] as Widgets.BoxElement;
      const placed = { ...box, width, height, x: Number(element.aleft), y: Number(element.atop) };
      return [placed, ...this.#fill(element, boxes).flat()];
    });
  }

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
