import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import crossSpawn from "cross-spawn";
import { attempt } from "../data-folder.ts";

/** A line for the shell, or a program and its arguments. */
export type BotCommand = string | readonly string[];

/** A process, with all that it starts in turn. */
export interface ProcessGroup {
  readonly leader: ChildProcessByStdio<Writable, Readable, null>;
  /** Ends them all at once. */
  kill(): void;
}

const IS_WINDOWS = process.platform === "win32";

/**
 * Gives the way to kill a group. A shell does so too when this process ends, however it ends: by Ctrl-C, a closed pipe,
 * a crash or SIGKILL. It waits for the end of a pipe that only this process holds.
 */
function posixKiller(group: number): () => void {
  const script = `read _; kill -KILL -${group} 2>/dev/null`;
  const watchdog = spawn("/bin/sh", ["-c", script], { detached: true, stdio: ["pipe", "ignore", "inherit"] });
  return () => {
    // All of them may have ended already.
    attempt(() => process.kill(-group, "SIGKILL"));
    watchdog.kill("SIGKILL");
  };
}

/** Windows has no groups, but it sends Ctrl-C to every process of a console. */
function windowsKiller(leader: ProcessGroup["leader"]): () => void {
  const kill = (): void => {
    process.off("exit", kill);
    if (leader.exitCode === null) spawnSync("taskkill", ["/pid", String(leader.pid), "/t", "/f"]);
  };
  process.on("exit", kill);
  return kill;
}

/** Starts a command with pipes for its input and output. Its standard error is ours. No part of it outlives us. */
export function startGroup(command: BotCommand, env: NodeJS.ProcessEnv): ProcessGroup {
  const shell = typeof command === "string";
  const [file = "", ...args] = shell ? [command] : command;
  // Node by itself cannot start a batch file on Windows, such as npx.
  const leader = crossSpawn(file, args, {
    shell,
    env: { ...process.env, ...env },
    detached: !IS_WINDOWS,
    stdio: ["pipe", "pipe", "inherit"],
  }) as ProcessGroup["leader"];
  let killer = leader.pid && (IS_WINDOWS ? windowsKiller(leader) : posixKiller(leader.pid));
  const kill = (): void => {
    // Only once, since the system may give the number to another process afterwards.
    if (killer) killer();
    killer = undefined;
  };
  leader.once("exit", kill);
  return { leader, kill };
}
