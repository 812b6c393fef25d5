import { fit, type Glyphs, span, wrap } from "@gridplay/commands";
import { type Console, glyphsFor } from "../console.ts";
import { drawKeys, KEY_AREA, type KeyHint } from "./chrome.ts";
import type { Input } from "./input.ts";
import { type Frame, type Size, Terminal } from "./terminal.ts";

const SMALLEST: Size = { width: 56, height: 16 };
const DOUBLE_CLICK_MS = 400;
/** Longer than a keyboard waits before it repeats a held key. */
const REPEAT_MS = 700;
const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;

/** What fills the screen, or lies over it. */
export interface Scene {
  /** Everything above the footer of keys; undefined if it does not fit. `under` draws the scenes below. */
  draw(size: Size, under: () => Frame | undefined): Frame | undefined;
  keys(): readonly KeyHint[];
  handle(input: Input): void;
  /** It has been put on the stage. */
  start?(): void;
  /** The scene above it has been closed. */
  resume?(): void;
  dispose?(): void;
}

function askForRoom({ width, height }: Size): Frame {
  const text = `Gridplay needs more room: this window is ${width} by ${height}, and 80 by 24 is enough. Make it larger, or leave with Ctrl-C and add --plain.`;
  return { lines: wrap([span(text, "notice")], width) };
}

/** A stack of scenes on one terminal. The top one gets the input. */
export class Stage {
  readonly glyphs: Glyphs;
  /** Milliseconds for which one step of something stays in view. */
  readonly pace: number;
  /** Resolves when the player has left, and the terminal is as it was found. */
  readonly finished: Promise<void>;
  readonly #terminal: Terminal;
  readonly #scenes: Scene[] = [];
  #finish = (): void => {};
  readonly #waiting: Input[] = [];
  #holds = 0;
  #isOver = false;
  #isStale = false;
  #last = { signature: "", time: 0 };

  constructor(console: Console, pace: number) {
    this.pace = pace;
    this.glyphs = glyphsFor(console.env);
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#terminal = new Terminal(
      console,
      (inputs) => this.#receive(inputs),
      () => this.#paint(),
    );
    for (const signal of STOP_SIGNALS) process.on(signal, this.quit);
    console.input.once("end", this.quit).once("error", this.quit);
  }

  open(scene: Scene): void {
    if (this.#isOver) return;
    this.#scenes.push(scene);
    scene.start?.();
    this.refresh();
  }

  get top(): Scene | undefined {
    return this.#scenes.at(-1);
  }

  /** Closes a scene and all that lie over it. With the last one the player leaves. */
  close(scene: Scene): void {
    const index = this.#scenes.indexOf(scene);
    if (index < 0) return;
    this.#dropFrom(index);
    if (index === 0) this.quit();
    else this.top?.resume?.();
  }

  /** Closes all that lies over a scene. */
  uncover(scene: Scene): void {
    if (this.#scenes.includes(scene)) this.#dropFrom(this.#scenes.indexOf(scene) + 1);
  }

  /** Puts one scene in the place of another. */
  replace(scene: Scene, next: Scene): void {
    if (this.#scenes.includes(scene)) this.#dropFrom(this.#scenes.indexOf(scene));
    this.open(next);
  }

  /** Gives an input to the scene that is on top now. */
  pass(input: Input): void {
    this.top?.handle(input);
    this.refresh();
  }

  /** Keeps all input but Ctrl-C back while the next scene is fetched, so that none goes to the wrong one. */
  async hold(work: () => Promise<void>): Promise<void> {
    this.#holds++;
    try {
      await work();
    } finally {
      this.#holds--;
      this.#deliver();
      this.refresh();
    }
  }

  /** Draws again soon: something has changed. */
  refresh(): void {
    if (!this.#isStale) queueMicrotask(() => this.#isStale && this.#paint());
    this.#isStale = true;
  }

  copy(text: string): void {
    this.#terminal.copy(text);
  }

  readonly quit = (): void => {
    if (this.#isOver) return;
    this.#isOver = true;
    for (const signal of STOP_SIGNALS) process.off(signal, this.quit);
    this.#dropFrom(0);
    this.#terminal.close();
    this.#finish();
  };

  #dropFrom(index: number): void {
    for (const scene of this.#scenes.splice(index)) scene.dispose?.();
    this.refresh();
  }

  #receive(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (input.key === "ctrl+c") this.quit();
      if (input.key === "ctrl+l") this.#terminal.clear();
      const pause = this.#pauseSinceSame(input);
      if (input.key === "click" && pause < DOUBLE_CLICK_MS) continue;
      this.#waiting.push({ ...input, isRepeat: pause < REPEAT_MS });
    }
    this.#deliver();
  }

  #deliver(): void {
    while (this.#holds === 0) {
      const input = this.#waiting.shift();
      if (input === undefined) return;
      // The mouse points at what is drawn, so what came before it has to be.
      if (input.at !== undefined && this.#isStale) this.#paint();
      const spot = input.at && this.#terminal.spotAt(input.at);
      const isButton = input.key === "click" && spot?.area.startsWith(KEY_AREA);
      this.pass(spot && isButton ? { key: spot.area.slice(KEY_AREA.length) } : { ...input, spot });
    }
  }

  /** Milliseconds since the input before, if that was the very same. */
  #pauseSinceSame({ key, at, text }: Input): number {
    if (key === "hover") return Infinity;
    const last = this.#last;
    this.#last = { signature: `${key} ${at?.x} ${at?.y} ${text}`, time: performance.now() };
    return last.signature === this.#last.signature ? this.#last.time - last.time : Infinity;
  }

  #paint(): void {
    this.#isStale = false;
    if (this.#isOver || this.#scenes.length === 0) return;
    const { width, height } = this.#terminal.size;
    const room = { width, height: height - 1 };
    const drawAt = (depth: number): Frame | undefined =>
      this.#scenes[depth]?.draw(room, () => drawAt(depth - 1));
    const frame =
      width < SMALLEST.width || height < SMALLEST.height ? undefined : drawAt(this.#scenes.length - 1);
    if (frame === undefined) {
      this.#terminal.paint(askForRoom({ width, height }));
      return;
    }
    const body = Array.from({ length: room.height }, (_, y) => frame.lines[y] ?? []);
    const keys: readonly KeyHint[] =
      this.#holds > 0 ? [["Ctrl-C", "leave, if this takes too long"]] : (this.top?.keys() ?? []);
    const footer = fit(drawKeys(keys, width), width, "centre");
    this.#terminal.paint({ ...frame, lines: [...body, footer] });
  }
}
