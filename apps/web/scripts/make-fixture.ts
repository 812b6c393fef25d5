/* Plays in the built page, and keeps what it stored. Run it once for each new version of the database. */
import { writeFile } from "node:fs/promises";
import { type BattleshipState, type Entry, formatCell, replay } from "@gridplay/core";
import { launchChromium, servePage } from "../test/browser.ts";
import { dumpStore } from "../test/browser-store.ts";
import { Player } from "../test/player.ts";

const [browser, site] = await Promise.all([launchChromium(), servePage()]);
const player = await Player.arrive(browser);
await player.page.goto(site.url);

await player.start("Battleship", ["Easy", "6"]);
await player.command("put n/carrier c/a1 r/h t/flagship", "pattern i/save p/Corner", "quickStart");
// A high score needs a win without a seed or a hint, so the enemy's fleet is read from the store.
const entries = (await dumpStore(player.page)).stores.entries?.rows ?? [];
const { seas, settings } = replay(entries.map(([, entry]) => (entry as Entry).event)) as BattleshipState;
await player.command(
  ...seas[1].ships.flatMap(({ cells }) => cells.map((cell) => formatCell(cell, settings))),
);

await player.command("init 8 rules/classic map/random", "quickStart", "a1", "b2", "c3");
await player.goHome();
await player.press("Settings");
await player.loadWords("harbour.txt", "boat\nship\nmast\n");
await player.press("Close");

const position = ["TAO.....", ".HIP....", ...Array(6).fill("........")].join("\n");
for (const lines of [["b 41", "quit"], ["s 12"]]) {
  await player.start("MyScrabble", ["Hotseat"], { "First player": "Ann", "Second player": "李", position });
  await player.command(...lines);
  await player.goHome();
}

// The list for new games is then another than this game's, of which there is only a copy.
await player.press("Settings");
await player.loadWords("hafen.txt", "Möwe\ta gull\nSchiff\nKüste\nFähre\nSchleuse\n");
await player.press("Close");
await player.start("MyScrabble", ["Hotseat"], {
  position: position.replace("TAO.", ".ÖWE").replace(".HIP.", ".ÄHRE"),
});
await player.command("f 12");
await player.goHome();
await player.press("Settings");
await player.loadWords("harbour.txt", "boat\nship\nmast\n");
await player.press("Close");

await player.press(player.page.getByRole("link", { name: "Today's puzzles" }));
await player.press(player.button("Play").first());
await player.sweep(2);

const dump = await dumpStore(player.page);
const file = new URL(`../test/fixtures/browser-store-${dump.version}.json`, import.meta.url);
await Promise.all([browser.close(), site.close()]);
// An earlier fixture stands for stores that players have, and must not be replaced.
await writeFile(file, `${JSON.stringify(dump).replaceAll("}],[", "}],\n[")}\n`, { flag: "wx" });
