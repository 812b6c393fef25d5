// How long the built command takes from its start to its first screen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../dist/gridplay.js", import.meta.url));
const RUNS = 15;
const TARGET_MS = 400;

/** Node has no pseudo-terminal, so the command is told that its pipes are a terminal of 80 by 24. */
const AS_TERMINAL = `data:text/javascript,
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });`;

const home = mkdtempSync(join(tmpdir(), "gridplay-bench-"));

async function millisecondsUntil(text: string, args: readonly string[]): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", AS_TERMINAL, ...args], {
    env: { ...process.env, GRIDPLAY_HOME: home, TERM: "xterm-256color", LC_ALL: "C.UTF-8" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  let printed = "";
  for await (const chunk of child.stdout) {
    printed += chunk;
    if (!printed.includes(text)) continue;
    const elapsed = performance.now() - start;
    child.kill("SIGKILL");
    await exited;
    return elapsed;
  }
  throw new Error(`${args.join(" ")} never showed "${text}".`);
}

// Each text is in the footer of keys, which is the last row to be drawn.
const STARTS: readonly (readonly [name: string, text: string, args: readonly string[]])[] = [
  ["Node alone", "ready", ["--eval", "console.log('ready')"]],
  ["gridplay, with no games", "leave", [COMMAND]],
  ["gridplay battleship", "menu", [COMMAND, "battleship"]],
  ["gridplay myscrabble", "menu", [COMMAND, "myscrabble"]],
  [`gridplay, with ${2 * RUNS} games`, "leave", [COMMAND]],
];

try {
  console.log(`From start to first screen, median and worst of ${RUNS} (target: ${TARGET_MS} ms)`);
  for (const [name, text, args] of STARTS) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await millisecondsUntil(text, args));
    times.sort((a, b) => a - b);
    console.log(`  ${name.padEnd(28)}${times[RUNS >> 1]?.toFixed(0)} ms, ${times.at(-1)?.toFixed(0)} ms`);
  }
} finally {
  rmSync(home, { recursive: true });
}
