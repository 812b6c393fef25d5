import type { Show } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import { formatRecord, recordFileName } from "@gridplay/protocol";
import { writeNewFile } from "./new-file.ts";

/** Writes an exported game, and says where. */
export async function exportGame({ record, file }: Extract<Show, { kind: "export" }>): Promise<string> {
  const path = await writeNewFile(file ?? recordFileName(record), formatRecord(record), "export FILE");
  return `Saved the game as ${printable(path)}`;
}
