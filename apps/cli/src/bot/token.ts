import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { botFile, saveBotFile, writingBotFile } from "./folder.ts";

/** A token, once there is one, and the way to keep a new one. */
interface KeptToken {
  token(): string | undefined;
  onToken(token: string): void;
}

function isHeld(lock: string): boolean {
  try {
    const holder = Number(readFileSync(lock, "utf8"));
    // After a restart of the machine or of a container, the number is another process's.
    if (holder === process.pid || statSync(lock).mtimeMs < Date.now() - uptime() * 1000) return false;
    // An empty lock is still being written.
    return holder === 0 || process.kill(holder, 0);
  } catch {
    return false;
  }
}

/** Takes a lock for as long as this process lives, unless another that is still running has it. */
function takeLock(lock: string): boolean {
  if (existsSync(lock) && !isHeld(lock)) rmSync(lock, { force: true });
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
export function claimToken(purpose: readonly unknown[]): KeptToken {
  for (let copy = 0; ; copy++) {
    const path = botFile(JSON.stringify([...purpose, copy]), ".token");
    if (!writingBotFile(path, () => takeLock(`${path}.lock`))) continue;
    let token = writingBotFile(path, () => (existsSync(path) ? readFileSync(path, "utf8").trim() : ""));
    return {
      token: () => token || undefined,
      onToken(given) {
        token = given;
        saveBotFile(path, `${given}\n`);
      },
    };
  }
}
