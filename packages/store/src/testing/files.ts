import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ServerStore } from "@gridplay/host";
import { onTestFinished } from "vitest";

/** A path for a database in an empty folder, which goes when the test ends. */
export function scratchPath(): string {
  const folder = mkdtempSync(join(tmpdir(), "gridplay store "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "gridplay.db");
}

/** Has a store closed when the test ends. */
export async function closeAfterTest(opening: Promise<ServerStore>): Promise<ServerStore> {
  const store = await opening;
  onTestFinished(() => store.close());
  return store;
}
