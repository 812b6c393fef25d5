import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import type { RemoteOptions } from "@gridplay/client";
import type { GameName } from "@gridplay/core";
import { fileProblem } from "@gridplay/files";
import { attempt, dataFolder, replaceFile } from "../data-folder.ts";
import { hasWords } from "../settings.ts";
import { UsageError } from "../usage.ts";

/** The path of a file that is kept for bots, apart from the person's own games and tokens. It is named after `key`. */
function botFile(key: string, suffix: string): string {
  return join(dataFolder(), "bots", hash("sha256", key).slice(0, 24) + suffix);
}

/** Runs what writes one of those files, and puts a failure into words. */
function writingBotFile<T>(path: string, write: () => T): T {
  try {
    mkdirSync(join(path, ".."), { recursive: true, mode: 0o700 });
    return write();
  } catch (error) {
    const advice = "Set GRIDPLAY_HOME to a folder that can be written.";
    throw new UsageError(`The file "${path}" ${fileProblem(error, "write")}. ${advice}`);
  }
}

/** The path of a file with a word list, for a game that has words. */
export async function wordFileFor(game: GameName, list: () => Promise<string>): Promise<string | undefined> {
  if (!hasWords(game)) return undefined;
  const text = await list();
  const path = botFile(text, ".words.txt");
  if (!existsSync(path)) writingBotFile(path, () => replaceFile(path, text));
  return path;
}

/** It throws if the lock, or the process that took it, is gone. */
function isHeld(lock: string): boolean {
  const holder = Number(readFileSync(lock, "utf8"));
  // After a restart of the machine or of a container, the number is another process's.
  if (holder === process.pid || statSync(lock).mtimeMs < Date.now() - uptime() * 1000) return false;
  // An empty lock is still being written.
  return holder === 0 || process.kill(holder, 0);
}

/** Takes a lock for as long as this process lives, unless another that is still running has it. */
function takeLock(lock: string): boolean {
  if (existsSync(lock) && !attempt(() => isHeld(lock))) rmSync(lock, { force: true });
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
  process.once("exit", () => rmSync(lock, { force: true }));
  return true;
}

/**
 * The token that is kept for one purpose, such as one invitation, so that it opens no other games than that purpose's.
 * Bots that run at the same time get one each, and so are different players.
 */
export function claimToken(purpose: readonly unknown[]): Pick<RemoteOptions, "token" | "onToken"> {
  for (let copy = 0; ; copy++) {
    const path = botFile(JSON.stringify([...purpose, copy]), ".token");
    if (!writingBotFile(path, () => takeLock(`${path}.lock`))) continue;
    let token = writingBotFile(path, () => (existsSync(path) ? readFileSync(path, "utf8").trim() : ""));
    return {
      token: () => token || undefined,
      onToken(given) {
        token = given;
        writingBotFile(path, () => replaceFile(path, `${given}\n`));
      },
    };
  }
}
