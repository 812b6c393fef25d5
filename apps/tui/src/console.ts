import { closeSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { isatty } from "node:tty";
import { ASCII, type Glyphs, UNICODE } from "@gridplay/commands";

/** Not every terminal tells when it loses the focus, so a player who does nothing for this long counts as away. */
const AWAY_MS = 10_000;

type Environment = Readonly<Record<string, string | undefined>>;

/** The streams and the environment of a terminal, or of whatever stands in for one. */
export interface Console {
  readonly input: Readable & { readonly isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly output: Writable & { readonly isTTY?: boolean; readonly columns?: number; readonly rows?: number };
  readonly env: Environment;
}

/** What a terminal can show. */
export interface Look {
  readonly glyphs: Glyphs;
  readonly hasColour: boolean;
}

/** Whether there is a terminal to draw a whole screen on. A pipe or `TERM=dumb` is played line by line. */
export function canDrawScreen({ input, output, env }: Console): boolean {
  return input.isTTY === true && output.isTTY === true && env.TERM !== "dumb";
}

export function lookOf({ output, env }: Console): Look {
  return { glyphs: glyphsFor(env), hasColour: output.isTTY === true && !env.NO_COLOR && env.TERM !== "dumb" };
}

/** Box characters where the locale is UTF-8, and ASCII elsewhere. Windows has no such variables, and has them all. */
export function glyphsFor(env: Environment): Glyphs {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return (locale ? /utf-?8/i.test(locale) : process.platform === "win32") ? UNICODE : ASCII;
}

/**
 * Lets the program end quietly if its terminal's window is closed. At its exit Node would abort on
 * restoring the terminal's modes, unless the descriptors are closed.
 */
export function allowHangUp({ input }: Console): void {
  if (input !== process.stdin) return;
  const terminals = [0, 1, 2].filter(isatty);
  process.once("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/** The terminal's bell, which rings only for a player who is looking elsewhere. */
export class Bell {
  readonly #output: Console["output"];
  #lastSeen = Date.now();

  constructor({ output }: Console) {
    this.#output = output;
  }

  /** The player has done something, so they are here. */
  playerIsHere(): void {
    this.#lastSeen = Date.now();
  }

  /** The player has gone to another window. */
  playerHasLeft(): void {
    this.#lastSeen = -Infinity;
  }

  /** `isHidden` says that something else is in view, which is as good as being away. */
  ringIfAway(isHidden = false): void {
    if (this.#output.isTTY && (isHidden || Date.now() - this.#lastSeen >= AWAY_MS))
      this.#output.write("\x07");
  }
}
