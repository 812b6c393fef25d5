import { mkdirSync, mkdtempSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameEvent, Seat } from "@gridplay/core";
import { fileProblem } from "@gridplay/files";
import { formatRecord, GAME_FORMAT } from "@gridplay/protocol";
import { UsageError } from "../usage.ts";
import { interruptProgress } from "./progress.ts";

let hasSaved = false;

/** An earlier run's games would be written over, or pass for this run's. */
function setAsideEarlierGames(folder: string): void {
  const names = readdirSync(folder).filter((name) => /^game-\d+\.gridplay\.json$/.test(name));
  if (names.length === 0) return;
  const aside = mkdtempSync(join(folder, "earlier-"));
  for (const name of names) renameSync(join(folder, name), join(aside, name));
  interruptProgress(`The games of an earlier run are now in "${aside}".`);
}

/** Writes one game for `gridplay review`, as seen from a seat, into the folder of `--save`. */
export function saveGame(folder: string, index: number, seat: Seat, events: readonly GameEvent[]): void {
  const id = `game-${index + 1}`;
  const path = join(folder, `${id}.gridplay.json`);
  const time = Date.now();
  const entries = events.map((event) => ({ time, event }));
  try {
    mkdirSync(folder, { recursive: true });
    if (!hasSaved) setAsideEarlierGames(folder);
    hasSaved = true;
    writeFileSync(path, formatRecord({ kind: "gridplay-game", format: GAME_FORMAT, id, seat, entries }));
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === "EEXIST";
    const problem = isFile ? `"${folder}" is a file` : `The file "${path}" ${fileProblem(error, "write")}`;
    throw new UsageError(`${problem}. Give --save a folder that can be written.`);
  }
}
