import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMAND =
  process.env.GRIDPLAY_COMMAND ?? fileURLToPath(new URL("../dist/gridplay.js", import.meta.url));

/** A server in a process of its own. */
export interface ServerProcess {
  /** On loopback, whatever it listens on. */
  readonly url: string;
  readonly port: number;
  /** What it printed when it started. */
  readonly printed: string;
  log(): string;
  /** The most memory that it has held, where the system tells that; elsewhere what it holds now. */
  megabytes(): number;
  /** Gives its exit code, or null if the signal ended it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

function megabytesOf({ pid }: ChildProcess): number {
  const status = `/proc/${pid}/status`;
  const kibibytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]
    : execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return (Number(kibibytes) * 1024) / 1e6;
}

/** A data folder, and the servers that run on it. */
export class Home {
  readonly folder = mkdtempSync(join(tmpdir(), "gridplay serve "));
  readonly #stops: ServerProcess["stop"][] = [];

  /** Runs the built `gridplay serve`, on a free port unless the flags name one. */
  serve(flags: readonly string[] = [], env: NodeJS.ProcessEnv = {}): Promise<ServerProcess> {
    return this.run([COMMAND, "serve", "--port", "0", ...flags], env);
  }

  /** Runs a script that prints its URL. If it ends instead, the error has its exit code and its log. */
  async run(command: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<ServerProcess> {
    const logPath = join(this.folder, `${this.#stops.length}.log`);
    const logFile = openSync(logPath, "w");
    const child = spawn(process.execPath, command, {
      env: { ...process.env, GRIDPLAY_HOME: this.folder, GRIDPLAY_DATABASE_URL: "", ...env },
      stdio: ["ignore", "pipe", logFile],
    });
    closeSync(logFile);
    const log = (): string => readFileSync(logPath, "utf8");
    const ended = once(child, "close").then(() => child.exitCode);
    const stop: ServerProcess["stop"] = (signal = "SIGTERM") => {
      child.kill(signal);
      return ended;
    };
    this.#stops.push(stop);
    const printed = await new Promise<string>((resolve, reject) => {
      child.stdout?.on("data", (chunk) => resolve(String(chunk)));
      void ended.then((code) => reject(new Error(`exit ${code}: ${log()}`)));
    });
    const port = Number(/:(\d+)$/m.exec(printed)?.[1]);
    return { url: `http://127.0.0.1:${port}`, port, printed, log, stop, megabytes: () => megabytesOf(child) };
  }

  async remove(): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop("SIGKILL")));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
