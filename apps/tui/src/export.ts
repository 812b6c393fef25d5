import { open, rm } from "node:fs/promises";
import { resolve } from "node:path";
import type { Show } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import { fileProblem } from "@gridplay/files";
import { formatRecord, HostError, recordFileName } from "@gridplay/host";

/** Writes an exported game, never over another file, and says where. */
export async function exportGame({ record, file }: Extract<Show, { kind: "export" }>): Promise<string> {
  const path = resolve(file ?? recordFileName(record));
  try {
    const handle = await open(path, "wx");
    await handle
      .writeFile(formatRecord(record))
      .finally(() => handle.close())
      .catch(async (error: unknown) => {
        // What a full disk leaves of the file would block the next try.
        await rm(path, { force: true });
        throw error;
      });
    return `Saved the game as ${printable(path)}`;
  } catch (error) {
    throw new HostError(
      "bad-command",
      `${printable(path)} ${fileProblem(error, "write")}. Give another name: export FILE`,
    );
  }
}
