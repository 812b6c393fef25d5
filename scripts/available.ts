/**
 * Whether tests that need a program can run. Its absence is said loudly, and under `GRIDPLAY_REQUIRE_ALL=1`,
 * as in CI, it is a failure: `describe.runIf(available("Chromium", path !== undefined))`.
 */
export function available(program: string, found: boolean): boolean {
  if (found) return true;
  if (process.env.GRIDPLAY_REQUIRE_ALL === "1") throw new Error(`These tests need ${program}. Install it.`);
  const rule = "!".repeat(78);
  process.stderr.write(`\n${rule}\nSKIPPED: the tests that need ${program}, which was not found.\n${rule}\n`);
  return false;
}
