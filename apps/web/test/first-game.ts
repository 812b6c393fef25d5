import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PAGE_FOLDER } from "./browser.ts";
import type { Player } from "./player.ts";

/** The most gzipped script that a newcomer loads before their first game. */
export const SCRIPT_KB = 130;

/** What it takes, after Play, until each game is under way. */
export const FIRST_MOVES = {
  async Battleship(player: Player): Promise<void> {
    await player.press("Quick start");
    await player.sweep(1);
  },
  MyScrabble: (player: Player): Promise<void> => player.sees("Choose a square"),
};

function gzippedKb(files: readonly string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(PAGE_FOLDER, file))).length, 0) / 1000;
}

/** Opens the page at `url` for a player who has never been there, starts a game, and weighs what was loaded. */
export async function weighFirstGame(
  player: Player,
  url: string,
  game: keyof typeof FIRST_MOVES,
): Promise<{ scripts: string[]; scriptKb: number; wordsKb: number }> {
  // The service worker is kept from running, since it copies the whole site, but its own scripts count.
  const files = new Set(["sw.js", "sw-events.js"]);
  player.page.context().on("request", (request) => files.add(request.url().slice(url.length)));
  await player.page.goto(url);
  await player.press(`Play ${game}`);
  await FIRST_MOVES[game](player);
  const ending = (extension: string): string[] => [...files].filter((file) => file.endsWith(extension));
  const scripts = ending(".js");
  if (!player.page.workers().some((worker) => files.has(worker.url().slice(url.length))))
    throw new Error("The worker's script was not seen.");
  return { scripts, scriptKb: gzippedKb(scripts), wordsKb: gzippedKb(ending(".txt")) };
}
