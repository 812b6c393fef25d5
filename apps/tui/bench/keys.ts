// How long the screen takes from a key's bytes coming in to the drawing's bytes going out.
import { once } from "node:events";
import type { NewGame } from "@gridplay/core";
import { openDemo } from "../scripts/demo.ts";
import { KEYS, VirtualTerminal } from "../src/testing.ts";

const PRESSES = 400;
const TARGET_MS = 16;
const { tab, right, down, left, up, backspace, ctrlC } = KEYS;

const GAMES: readonly (readonly [NewGame, firstLine: string, reply: string])[] = [
  [{ game: "battleship", seed: 1 }, "quickStart", "Your turn"],
  [{ game: "myscrabble", seed: 1 }, "e 44", "Player 2's turn"],
];

async function measure(terminal: VirtualTerminal, keys: readonly string[]): Promise<number[]> {
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    const drawn = once(terminal.console.output, "data");
    const start = performance.now();
    terminal.press(keys[press % keys.length] ?? "");
    await drawn;
    times.push(performance.now() - start);
    await terminal.see(/\S/);
  }
  return times;
}

console.log(`From a key to its drawing, median, p99 and worst of ${2 * PRESSES} (target: ${TARGET_MS} ms)`);
for (const [request, firstLine, reply] of GAMES) {
  for (const [columns, rows] of [
    [80, 24],
    [120, 40],
  ]) {
    const terminal = new VirtualTerminal(columns, rows);
    const { finished } = await openDemo(terminal.console, request);
    terminal.enter(firstLine);
    await terminal.see(reply);
    const typing = await measure(terminal, ["h", "e", backspace, backspace]);
    terminal.press(tab);
    await terminal.see("Arrows");
    const times = [...typing, ...(await measure(terminal, [right, down, left, up]))].sort((a, b) => a - b);
    terminal.press(ctrlC);
    await finished;
    const figures = [0.5, 0.99, 1].map(
      (share) => `${times[Math.ceil(share * times.length) - 1]?.toFixed(1)} ms`,
    );
    console.log(`  ${`${request.game}, ${columns} by ${rows}`.padEnd(28)}${figures.join(", ")}`);
  }
}
