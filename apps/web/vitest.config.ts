import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Two browsers at a time, and Playwright is loaded once for each.
    maxWorkers: 2,
    isolate: false,
    // These limits are for a machine that is busy with other work.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
