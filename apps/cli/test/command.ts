import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";

const COMMAND = fileURLToPath(new URL("../dist/gridplay.js", import.meta.url));

/** Node would read any extra certificates at every start. */
const { NODE_EXTRA_CA_CERTS: _, ...INHERITED } = process.env;

/** The built command, running. */
class Run {
  output = "";
  errors = "";
  readonly exit: Promise<number | null>;
  readonly #process: ChildProcessWithoutNullStreams;

  constructor(args: readonly string[], folder: string, env: NodeJS.ProcessEnv) {
    this.#process = spawn(process.execPath, [COMMAND, ...args], {
      cwd: folder,
      env: { ...INHERITED, LC_ALL: "C.UTF-8", GRIDPLAY_HOME: join(folder, "data"), ...env },
    });
    this.#process.stdout.setEncoding("utf8").on("data", (text) => {
      this.output += text;
    });
    this.#process.stderr.setEncoding("utf8").on("data", (text) => {
      this.errors += text;
    });
    // A command that refuses its flags reads no input.
    this.#process.stdin.on("error", () => {});
    this.exit = once(this.#process, "close").then(([code]) => code);
  }

  type(...lines: readonly string[]): void {
    this.#process.stdin.write(lines.map((line) => `${line}\n`).join(""));
  }

  /** Waits until it has printed this. */
  async sees(wanted: string | RegExp): Promise<string> {
    await vi.waitFor(() => expect(this.output).toMatch(wanted), { timeout: 40_000, interval: 10 });
    return this.output.match(wanted)?.[0] ?? "";
  }

  /** Ends its input, and waits for it to leave. */
  async finish(): Promise<{ code: number | null; output: string; errors: string }> {
    this.#process.stdin.end();
    return { code: await this.exit, output: this.output, errors: this.errors };
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    this.#process.kill(signal);
    await this.exit;
  }
}

/** Someone with a folder of their own, in which they run the command and keep their games. */
export class User {
  readonly folder = mkdtempSync(join(tmpdir(), "gridplay user "));
  readonly #env: NodeJS.ProcessEnv;
  readonly #runs: Run[] = [];

  constructor(env: NodeJS.ProcessEnv = {}) {
    this.#env = env;
    onTestFinished(async () => {
      await Promise.all(this.#runs.map((run) => run.kill()));
      rmSync(this.folder, { recursive: true, maxRetries: 3 });
    });
  }

  /** Starts the command with these arguments, given as a list or parted by spaces. */
  start(args: string | readonly string[]): Run {
    const list = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
    const run = new Run(list, this.folder, this.#env);
    this.#runs.push(run);
    return run;
  }

  /** Runs the command to its end on these lines of input. */
  run(args: string | readonly string[], ...lines: readonly string[]): ReturnType<Run["finish"]> {
    const run = this.start(args);
    run.type(...lines);
    return run.finish();
  }

  write(name: string, content: string | Uint8Array): void {
    writeFileSync(join(this.folder, name), content);
  }
}
