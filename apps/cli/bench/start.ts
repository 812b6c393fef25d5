// How long the built command takes from its start to its first screen, beside Node's own start.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../dist/gridplay.js", import.meta.url));
const RUNS = 15;
const TARGET_TIMES = 6;
const PATIENCE_MS = 60_000;
const CTRL_C = "\x03";

/** Node has no pseudo-terminal, so a program is told that its pipes are a terminal of 80 by 24. */
const AS_TERMINAL = `data:text/javascript,
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });`;

/** Extra certificates slow Node's own start, which would flatter the ratio. */
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TERM: "xterm-256color", LC_ALL: "C.UTF-8" };

/** The ways to start, each with a word from its footer of keys, which is the last row to be drawn. */
const FIRST_SCREENS = [
  { args: [], lastWord: "leave" },
  { args: ["battleship"], lastWord: "menu" },
  { args: ["myscrabble"], lastWord: "menu" },
] as const;

/** Runs Node until it has shown a word, and leaves with Ctrl-C. Gives the milliseconds that the word took. */
async function runUntil(word: string, args: readonly string[], home: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", AS_TERMINAL, ...args], {
    env: { ...ENV, GRIDPLAY_HOME: home },
    stdio: ["pipe", "pipe", "inherit"],
    timeout: PATIENCE_MS,
  });
  let shown = "";
  let elapsed: number | undefined;
  child.stdout.on("data", (chunk) => {
    shown += chunk;
    if (elapsed !== undefined || !shown.includes(word)) return;
    elapsed = performance.now() - start;
    child.stdin.end(CTRL_C);
  });
  await once(child, "close");
  if (elapsed === undefined) throw new Error(`${args.join(" ")} never showed "${word}".`);
  return elapsed;
}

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
console.log(`From start to first screen, median of ${RUNS} (target: ${TARGET_TIMES} times Node's own start)`);
for (const [index, median] of medians.entries()) {
  const ratio = median / (medians[0] ?? median);
  console.log(
    `  ${starts[index]?.name.padEnd(22)}${median.toFixed(0).padStart(4)} ms  ${ratio.toFixed(2)} times`,
  );
}
