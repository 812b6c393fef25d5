import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Route } from "playwright-core";
import { PAGE_FOLDER } from "./browser.ts";
import type { Player } from "./player.ts";

/** The most gzipped script that a newcomer loads before their first move. */
export const SCRIPT_KB = 130;

/** What it takes, after Play, until each game is under way. */
export const FIRST_MOVES = {
  async Battleship(player: Player): Promise<void> {
    await player.press("Quick start");
    await player.sweep(1);
  },
  async MyScrabble(player: Player): Promise<void> {
    await player.press(player.page.locator(".letters button").first());
    await player.press(player.cell("Board", /empty/).first());
    await player.page.locator(".verdict .primary:enabled").waitFor();
    await player.page.locator("main").getByText("The word list is loading").waitFor({ state: "detached" });
  },
};

/** The script of the strong levels, hints, the coach and reviews. */
export const COMPUTER_SCRIPT = /\/create-computer-[\w-]+\.js$/;

function gzippedKb(files: readonly string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(PAGE_FOLDER, file))).length, 0) / 1000;
}

/**
 * Opens the page at `url` for a player who has never been there, starts a game, and weighs what was loaded. If the
 * computer's script is asked for once the board is there, it is held back, so the move is shown not to need it.
 */
export async function weighFirstGame(
  player: Player,
  url: string,
  game: keyof typeof FIRST_MOVES,
): Promise<{ scripts: string[]; scriptKb: number; wordsKb: number }> {
  // The service worker is kept from running, since it copies the whole site, but its own scripts count.
  const files = new Set(["sw.js", "sw-events.js"]);
  const held: Route[] = [];
  await player.page.context().route("**/*", async (route) => {
    const address = route.request().url();
    if (COMPUTER_SCRIPT.test(address) && (await player.page.getByRole("grid").count()) > 0)
      return held.push(route);
    files.add(address.slice(url.length));
    return route.continue();
  });
  await player.page.goto(url);
  await player.press(`Play ${game}`);
  await FIRST_MOVES[game](player);
  const ending = (extension: string): string[] => [...files].filter((file) => file.endsWith(extension));
  const scripts = ending(".js");
  const wordsKb = gzippedKb(ending(".txt"));
  await Promise.all(held.map((route) => route.continue()));
  await player.page.context().unrouteAll();
  if (!player.page.workers().some((worker) => files.has(worker.url().slice(url.length))))
    throw new Error("The worker's script was not seen.");
  return { scripts, scriptKb: gzippedKb(scripts), wordsKb };
}
