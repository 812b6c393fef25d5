import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const COMMAND = fileURLToPath(new URL("../dist/gridplay.js", import.meta.url));

/** A run of a second or less never repays V8's optimising compilers, which take a quarter of its time. */
const NODE_FLAGS = ["--no-opt", "--liftoff-only"];

/** The built command, running. */
class Run {
  output = "";
  errors = "";
  readonly exit: Promise<number | null>;
  readonly #process: ChildProcessWithoutNullStreams;

  constructor(args: readonly string[], folder: string, env: NodeJS.ProcessEnv) {
    this.#process = spawn(process.execPath, [...NODE_FLAGS, ...args], {
      cwd: folder,
      env: { ...process.env, LC_ALL: "C.UTF-8", GRIDPLAY_HOME: join(folder, "data"), ...env },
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
    await expect.poll(() => this.output, { interval: 20 }).toMatch(wanted);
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
  readonly #command: string;
  readonly #runs: Run[] = [];

  constructor(env: NodeJS.ProcessEnv = {}, command = COMMAND) {
    this.#env = env;
    this.#command = command;
    onTestFinished(async () => {
      await Promise.all(this.#runs.map((run) => run.kill()));
      rmSync(this.folder, { recursive: true, maxRetries: 3 });
    });
  }

  /** Starts the command with these arguments, given as a list or parted by spaces. */
  start(args: string | readonly string[]): Run {
    const list = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
    const run = new Run([this.#command, ...list], this.folder, this.#env);
    this.#runs.push(run);
    return run;
  }

  /** Runs the command to its end on these lines of input. */
  run(args: string | readonly string[], ...lines: readonly string[]): ReturnType<Run["finish"]> {
    const run = this.start(args);
    run.type(...lines);
    return run.finish();
  }

  /** Runs a command that must be refused as bad usage, in plain words, and gives those words. */
  async refusal(args: string): Promise<string> {
    const { code, output, errors } = await this.run(args);
    expect({ code, output }, errors).toEqual({ code: 2, output: "" });
    expect(errors).not.toContain("\x1b");
    expect(errors).not.toMatch(/\n\s+at /);
    return errors;
  }

  read(name: string): string {
    return readFileSync(join(this.folder, name), "utf8");
  }

  write(name: string, content: string | Uint8Array): void {
    writeFileSync(join(this.folder, name), content);
  }
}
