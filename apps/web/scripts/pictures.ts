/* Makes the manual's pictures by playing in the built page, and the app's icon from its drawing. */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import type { BrowserContextOptions } from "playwright-core";
import UPNG from "upng-js";
import { launchChromium, servePage } from "../test/browser.ts";
import { PHONE, Player } from "../test/player.ts";
import { openPlayedTournament } from "./played-tournament.ts";

const PICTURES = new URL("../../../docs/pictures/", import.meta.url);
const COLOURS = 256;
const COMMON_WORDS = new Set(
  (await readFile(new URL(import.meta.resolve("@gridplay/dictionary/common.txt")), "utf8")).split("\n"),
);

const [browser, site] = await Promise.all([launchChromium(), servePage()]);

async function take(
  file: URL,
  device: BrowserContextOptions,
  pose: (player: Player) => Promise<unknown>,
): Promise<void> {
  const player = await Player.arrive(browser, { ...device, reducedMotion: "reduce" });
  await player.page.goto(site.url);
  await pose(player);
  await player.page.mouse.move(0, 0);
  await player.page.evaluate(() => {
    (document.activeElement as HTMLElement).blur();
    scrollTo(0, 0);
  });
  const shot = UPNG.decode(new Uint8Array(await player.page.screenshot()).buffer);
  await writeFile(file, new Uint8Array(UPNG.encode(UPNG.toRGBA8(shot), shot.width, shot.height, COLOURS)));
}

await mkdir(PICTURES, { recursive: true });

await take(
  new URL("page-battleship.png", PICTURES),
  { viewport: { width: 1280, height: 760 } },
  async (player) => {
    await player.start("Battleship", ["Hard", "Random"], { Seed: "harbour" });
    await player.press("Quick start");
    for (let shot = 0; shot < 19; shot++) {
      await player.askForHint();
      await player.press(player.cell("Enemy waters", /best shot/));
    }
  },
);

await take(
  new URL("page-myscrabble.png", PICTURES),
  { ...PHONE, viewport: { width: 360, height: 646 }, deviceScaleFactor: 2 },
  async (player) => {
    await player.start("MyScrabble", ["Easy"], { Seed: "tiles" });
    // It stops in mid-game, before two letters that make a well-known word are confirmed, with the hint put away.
    for (let turn = 0; ; turn++) {
      await player.askForHint();
      const [word] = /[A-Z]{4,}/.exec(await player.text(".verdict")) ?? [];
      const isPrepared = (await player.page.locator(".tile.unplayed.lit").count()) === 2;
      if (turn >= 2 && isPrepared && word && COMMON_WORDS.has(word.toLowerCase()))
        return player.button("Hint").press("Enter");
      await player.press(player.button(/^Place/));
    }
  },
);

const tournament = await openPlayedTournament();
await take(
  new URL("page-tournament.png", PICTURES),
  { viewport: { width: 1280, height: 720 } },
  async (player) => {
    await player.page.goto(`${tournament.url}/projector`);
    await player.page.locator(".boards gp-grid").last().waitFor();
  },
);
await tournament.close();

// A home screen rounds or crops an icon by itself, so this one fills its square and keeps clear of the edge.
await take(
  new URL("../public/icon.png", import.meta.url),
  { viewport: { width: 512, height: 512 }, bypassCSP: true },
  (player) =>
    player.page.setContent(
      `<body style="margin:0;background:#16324d"><img src="${site.url}icon.svg" style="display:block;width:400px;padding:56px">`,
    ),
);

await Promise.all([browser.close(), site.close()]);
