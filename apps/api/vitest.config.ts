import { defineConfig } from "vitest/config";

// Every test has a server of its own, so the files can share their loaded modules.
export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    isolate: false,
    expect: { poll: { timeout: 30_000, interval: 10 } },
  },
});
