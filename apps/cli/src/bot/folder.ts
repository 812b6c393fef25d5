import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameName } from "@gridplay/core";
import { fileProblem } from "@gridplay/files";
import { UsageError } from "../usage.ts";
import { dataFolder } from "../wiring.ts";
import { hasWords } from "./games.ts";

/** The path of a file that is kept for bots, apart from the person's own games and tokens. It is named after `key`. */
export function botFile(key: string, suffix: string): string {
  return join(dataFolder(), "bots", createHash("sha256").update(key).digest("hex").slice(0, 24) + suffix);
}

/** Runs what writes one of those files, and puts a failure into words. */
export function writingBotFile<T>(path: string, write: () => T): T {
  try {
    mkdirSync(join(path, ".."), { recursive: true, mode: 0o700 });
    return write();
  } catch (error) {
    const advice = "Set GRIDPLAY_HOME to a folder that can be written.";
    throw new UsageError(`The file "${path}" ${fileProblem(error, "write")}. ${advice}`);
  }
}

/** Writes one of those files whole or not at all, since another bot may be reading it. */
export function saveBotFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  writingBotFile(path, () => {
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    renameSync(draft, path);
  });
}

/** The path of a file with the word list in use, for a game that has words. */
export async function wordFileFor(game: GameName, list: () => Promise<string>): Promise<string | undefined> {
  if (!hasWords(game)) return undefined;
  const text = await list();
  const path = botFile(text, ".words.txt");
  if (!existsSync(path)) saveBotFile(path, text);
  return path;
}
