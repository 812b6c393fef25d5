import { open, rm } from "node:fs/promises";
import { resolve } from "node:path";
import type { Show } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import { fileProblem } from "@gridplay/files";
import { formatRecord, HostError, recordFileName } from "@gridplay/protocol";

/** Writes a file, never over another, and gives its whole path. `usage` is the command that takes another name. */
export async function writeNewFile(
  name: string,
  text: string,
  usage: string,
  mode?: number,
): Promise<string> {
  const path = resolve(name);
  try {
    const handle = await open(path, "wx", mode);
    await handle
      .writeFile(text)
      .then(() => handle.sync())
      .finally(() => handle.close())
      .catch(async (error: unknown) => {
        // What a full disk leaves of the file would block the next try.
        await rm(path, { force: true });
        throw error;
      });
    return path;
  } catch (error) {
    throw new HostError(
      "bad-command",
      `${printable(path)} ${fileProblem(error, "write")}. Give another name: ${usage}`,
    );
  }
}

/** Writes an exported game, and says where. */
export async function exportGame({ record, file }: Extract<Show, { kind: "export" }>): Promise<string> {
  const path = await writeNewFile(file ?? recordFileName(record), formatRecord(record), "export FILE");
  return `Saved the game as ${printable(path)}`;
}
