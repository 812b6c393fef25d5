import { spawn } from "node:child_process";
import { once } from "node:events";

const PATIENCE_MS = 60_000;
const CTRL_C = "\x03";

/** Node has no pseudo-terminal, so a program is told that its pipes are a terminal of 80 by 24. */
const AS_TERMINAL = `data:text/javascript,
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });`;

/** The ways to start, each with a word from its footer of keys, which is the last row to be drawn. */
export const FIRST_SCREENS = [
  { args: [], lastWord: "leave" },
  { args: ["battleship"], lastWord: "menu" },
  { args: ["myscrabble"], lastWord: "menu" },
] as const;

/** Runs Node until it has shown a word, and leaves with Ctrl-C. Gives the milliseconds that the word took. */
export async function runUntil(word: string, args: readonly string[], home: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", AS_TERMINAL, ...args], {
    env: { ...process.env, GRIDPLAY_HOME: home, TERM: "xterm-256color", LC_ALL: "C.UTF-8" },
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
