// How long the built command takes from its start to its first screen, beside Node's own start.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FIRST_SCREENS, runUntil } from "../scripts/first-screen.ts";

const COMMAND = fileURLToPath(new URL("../dist/gridplay.js", import.meta.url));
const RUNS = 15;
const TARGET_RATIO = 2.5;

const starts = [
  { name: "Node alone", lastWord: "ready", args: ["--eval", "console.log('ready'); process.stdin.resume()"] },
  ...FIRST_SCREENS.map(({ args, lastWord }) => ({
    name: ["gridplay", ...args].join(" "),
    lastWord,
    args: [COMMAND, ...args],
  })),
].map((start) => ({ ...start, times: [] as number[] }));

const home = mkdtempSync(join(tmpdir(), "gridplay-bench-"));
try {
  // They take turns, so that a busy moment slows all alike. Each turn leaves two more games for the menu to list.
  for (let run = 0; run < RUNS; run++)
    for (const { lastWord, args, times } of starts) times.push(await runUntil(lastWord, args, home));
} finally {
  rmSync(home, { recursive: true });
}

const medians = starts.map(({ times }) => times.sort((a, b) => a - b)[RUNS >> 1] ?? 0);
console.log(`From start to first screen, median of ${RUNS} (target: ${TARGET_RATIO} times Node alone)`);
for (const [index, median] of medians.entries()) {
  const ratio = median / (medians[0] ?? median);
  console.log(
    `  ${starts[index]?.name.padEnd(22)}${median.toFixed(0).padStart(4)} ms  ${ratio.toFixed(2)} times`,
  );
}
