// Plays a seeded game on the real screen, and writes what it shows to docs/pictures.
import { writeFileSync } from "node:fs";
import { KEYS, VirtualTerminal } from "../src/testing.ts";
import { openDemo } from "./demo.ts";
import { svgOf } from "./svg.ts";

const PICTURE = new URL("../../../docs/pictures/terminal.svg", import.meta.url);
const SHOTS = 18;

const terminal = new VirtualTerminal(100, 38);
const { host, game, finished } = await openDemo(terminal.console, {
  game: "battleship",
  opponent: "hard",
  seed: 4,
});
terminal.enter("quickStart");
await terminal.see("Your turn");
for (let shot = 0; shot < SHOTS; shot++) {
  const { move } = await host.hint(game.id);
  await host.move(game.id, move);
  if (move.type === "shoot") await terminal.see(`You fire at ${move.at}:`);
}
await terminal.see("Your turn");
writeFileSync(PICTURE, svgOf(terminal.emulator, "Battleship in the terminal"));
terminal.press(KEYS.ctrlC);
await finished;
