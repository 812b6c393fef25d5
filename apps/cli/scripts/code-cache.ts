import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FIRST_SCREENS, runUntil } from "./first-screen.ts";

const RECORDER = fileURLToPath(new URL("./record-code.ts", import.meta.url));

/**
 * Fits a bundle for `runCached`, which reads it as ASCII and gives it no `import()`. tinypool is an ES module, and
 * is imported for it. The rest is required, which is quicker.
 */
export function asCachedScript(code: string): string {
  return code
    .replaceAll('import("tinypool")', 'importModule("tinypool")')
    .replace(/\bimport\(("[^"]+")\)/g, "(async () => require($1))()")
    .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** V8 compiles a function at its first call, so the bundle is run as far as each first screen, which adds its part. */
export async function writeCodeCache(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "gridplay-build-"));
  try {
    for (const { args, lastWord } of FIRST_SCREENS)
      await runUntil(lastWord, [...process.execArgv, RECORDER, ...args], home);
  } catch (error) {
    console.warn("Gridplay will start more slowly, since its code could not be compiled ahead.", error);
  } finally {
    rmSync(home, { recursive: true });
  }
}
