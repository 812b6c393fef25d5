import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { RemoteTournaments } from "@gridplay/client";
import unicode from "@xterm/addon-unicode11";
import xterm, { type Terminal } from "@xterm/headless";
import type { Console } from "./console.ts";
import type { Servers } from "./places.ts";
import type { Point } from "./widgets/input.ts";

const PATIENCE_MS = 20_000;

/** What a terminal sends for the keys that tests press. */
export const KEYS = {
  enter: "\r",
  tab: "\t",
  escape: "\x1b",
  backspace: "\x7f",
  delete: "\x1b[3~",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  pageUp: "\x1b[5~",
  f1: "\x1bOP",
  f2: "\x1bOQ",
  f3: "\x1bOR",
  f4: "\x1bOS",
  f5: "\x1b[15~",
  f6: "\x1b[17~",
  ctrlC: "\x03",
} as const;

function unreachable(): never {
  throw new Error("There is no server here.");
}

/** For a user who knows no server. Spread it under the ways to a server that a test does need. */
export const NO_SERVERS: Servers = {
  known: () => [],
  find: async (server) => server,
  connect: unreachable,
  spectate: unreachable,
  tournaments: (server) => new RemoteTournaments({ server }),
};

export type { Point };

/** A real terminal emulator without a window: the screen is played on its `console`, and read from its buffer. */
export class VirtualTerminal {
  readonly console: Console;
  readonly emulator: Terminal;
  /** Every byte that the program has written. */
  written = "";
  isRaw = false;
  readonly #input = new PassThrough();
  readonly #output: PassThrough & { columns: number; rows: number };

  constructor(columns = 80, rows = 24, env: Console["env"] = { LANG: "C.UTF-8" }) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.emulator.loadAddon(new unicode.Unicode11Addon());
    this.emulator.unicode.activeVersion = "11";
    this.#output = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: true, columns, rows });
    this.#output.on("data", (text: string) => {
      this.written += text;
      this.emulator.write(text);
    });
    const setRawMode = (isRaw: boolean): void => {
      this.isRaw = isRaw;
    };
    this.console = {
      input: Object.assign(this.#input, { isTTY: true, setRawMode }),
      output: this.#output,
      env,
    };
  }

  /** The rows of the screen. */
  get rows(): string[] {
    const { buffer, rows } = this.emulator;
    return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y)?.translateToString(true) ?? "");
  }

  get text(): string {
    return this.rows.join("\n");
  }

  /** Sends each of these as one chunk. */
  press(...keys: readonly string[]): void {
    for (const key of keys) this.#input.write(key);
  }

  /** Types lines, each with its Enter. */
  enter(...lines: readonly string[]): void {
    this.press(...lines.map((line) => line + KEYS.enter));
  }

  /** Pastes a text as a terminal does: between two marks, if the program has asked for them. */
  paste(text: string): void {
    const lines = text.replaceAll("\n", "\r");
    this.press(this.emulator.modes.bracketedPasteMode ? `\x1b[200~${lines}\x1b[201~` : lines);
  }

  /** A press and its release, in one chunk. Button 0 is the left one, and 2 the right. */
  click({ x, y }: Point, button = 0): void {
    this.press(`\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`);
  }

  hover({ x, y }: Point): void {
    this.press(`\x1b[<35;${x + 1};${y + 1}M`);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    Object.assign(this.#output, { columns, rows }).emit("resize");
  }

  /** Waits until the screen shows this, and says where. */
  async see(wanted: string | RegExp): Promise<Point> {
    const indexIn = (text: string): number =>
      typeof wanted === "string" ? text.indexOf(wanted) : text.search(wanted);
    await this.#until(() => indexIn(this.text) >= 0, `${wanted} never appeared`);
    const before = this.text.slice(0, indexIn(this.text)).split("\n");
    return { x: before.at(-1)?.length ?? 0, y: before.length - 1 };
  }

  /** Waits until the screen no longer shows this. */
  seeNo(unwanted: string): Promise<void> {
    return this.#until(() => !this.text.includes(unwanted), `${unwanted} never went`);
  }

  async #until(isSo: () => boolean, failure: string): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    do {
      await sleep(1);
      await new Promise<void>((resolve) => this.emulator.write("", resolve));
      if (performance.now() > deadline) throw new Error(`${failure}. The screen:\n${this.text}`);
    } while (!isSo());
  }
}
