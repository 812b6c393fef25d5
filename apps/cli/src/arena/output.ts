// What a contest puts out while it is being played: its progress, and the games of `--save`.
import { mkdirSync, mkdtempSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawBar, plainText } from "@gridplay/commands";
import type { GameEvent, Seat } from "@gridplay/core";
import { fileProblem } from "@gridplay/files";
import { formatRecord, GAME_FORMAT } from "@gridplay/protocol";
import { glyphsFor } from "@gridplay/tui";
import { UsageError } from "../usage.ts";

const BAR_WIDTH = 30;
/** How often the bar is drawn in one contest, at most. */
const BAR_STEPS = 500;
const WIPE_LINE = process.stderr.isTTY ? "\x1b[K" : "";

/** Draws a bar on a terminal, and wipes it after the last game. */
export function showProgress(done: number, games: number): void {
  if (done === games) process.stderr.write(WIPE_LINE);
  if (done === games || !process.stderr.isTTY || done % Math.ceil(games / BAR_STEPS) > 0) return;
  const bar = plainText([drawBar(done / games, BAR_WIDTH, "seat0", glyphsFor(process.env))]);
  // The cursor is left at the start, so that whatever a bot prints there replaces the bar.
  process.stderr.write(`${bar} ${done} of ${games}\r`);
}

/** Prints on standard error while games are still being played. */
export function interruptProgress(text: string): void {
  process.stderr.write(`${WIPE_LINE}${text}\n`);
}

/** An earlier run's games would be written over, or pass for this run's. */
function setAsideEarlierGames(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder).filter((name) => /^game-\d+\.gridplay\.json$/.test(name));
  if (names.length === 0) return;
  const aside = mkdtempSync(join(folder, "earlier-"));
  for (const name of names) renameSync(join(folder, name), join(aside, name));
  interruptProgress(`The games of an earlier run are now in "${aside}".`);
}

let hasSaved = false;

/** Writes one game for `gridplay review`, as seen from a seat, into the folder of `--save`. */
export function saveGame(folder: string, index: number, seat: Seat, events: readonly GameEvent[]): void {
  const id = `game-${index + 1}`;
  const path = join(folder, `${id}.gridplay.json`);
  const time = Date.now();
  const entries = events.map((event) => ({ time, event }));
  try {
    if (!hasSaved) setAsideEarlierGames(folder);
    hasSaved = true;
    writeFileSync(path, formatRecord({ kind: "gridplay-game", format: GAME_FORMAT, id, seat, entries }));
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === "EEXIST";
    const problem = isFile ? `"${folder}" is a file` : `The file "${path}" ${fileProblem(error, "write")}`;
    throw new UsageError(`${problem}. Give --save a folder that can be written.`);
  }
}
