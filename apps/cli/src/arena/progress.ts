import { drawBar, plainText } from "@gridplay/commands";
import { glyphsFor } from "@gridplay/tui";

const WIDTH = 30;

/** What the terminal can draw. */
export const glyphs = glyphsFor(process.env);

/** Draws a bar on a terminal, and wipes it after the last game. */
export function showProgress(done: number, games: number): void {
  const hasMoved = Math.floor((done * 500) / games) > Math.floor(((done - 1) * 500) / games);
  if (!process.stderr.isTTY || !hasMoved) return;
  const bar = plainText([drawBar(done / games, WIDTH, "seat0", glyphs)]);
  // The cursor is left at the start, so that whatever a bot prints there replaces the bar.
  process.stderr.write(done < games ? `${bar} ${done} of ${games}\r` : "\x1b[K");
}

/** Prints on standard error while games are still being played. */
export function interruptProgress(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? "\x1b[K" : ""}${text}\n`);
}
