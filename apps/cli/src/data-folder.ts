import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { UnsavedMarks } from "@gridplay/host";
import type { PreferenceStore } from "@gridplay/tui";
import envPaths from "env-paths";

/** The mode of a file that holds a token. */
export const OWNER_ONLY = 0o600;

/** Where the user's games and tokens are kept. */
export function dataFolder(): string {
  return resolve(process.env.GRIDPLAY_HOME || envPaths("gridplay", { suffix: "" }).data);
}

export function databasePath(): string {
  return join(dataFolder(), "gridplay.db");
}

/** What some work gives, or undefined if it fails. It is for failures that are no reason to stop. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Writes a private file whole or not at all. Until then, a reader gets the earlier one. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.new`;
  try {
    writeFileSync(draft, text, { mode: OWNER_ONLY, flush: true });
    renameSync(draft, path);
  } finally {
    attempt(() => rmSync(draft));
  }
}

const markOf = (id: string): string => join(dataFolder(), `${id}.unsaved`);

/** Which games have had moves that are not saved. A full disk still takes an empty file. */
export const UNSAVED_MARKS: UnsavedMarks = {
  has: async (id) => existsSync(markOf(id)),
  async set(id, isMarked) {
    attempt(() => (isMarked ? writeFileSync(markOf(id), "") : rmSync(markOf(id), { force: true })));
  },
};

/** The user's preferences. They are read anew each time, since another terminal may have changed them. */
export function preferenceFile(): PreferenceStore {
  const path = join(dataFolder(), "preferences.json");
  // What cannot be written still holds for this run.
  let unsaved: object | undefined;
  return {
    read() {
      const kept: unknown = unsaved ?? attempt(() => JSON.parse(readFileSync(path, "utf8")));
      return kept?.constructor === Object ? kept : {};
    },
    write(texts) {
      unsaved = texts;
      attempt(() => {
        replaceFile(path, `${JSON.stringify(texts, null, 2)}\n`);
        unsaved = undefined;
      });
    },
  };
}
