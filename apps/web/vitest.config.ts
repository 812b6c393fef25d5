import { defineConfig } from "vitest/config";

export default defineConfig({
  // One browser at a time. The limits are for a machine that is busy with other work.
  test: {
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
