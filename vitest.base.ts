import { defineConfig } from "vitest/config";

// No test leaves anything behind for the next, so the files share a worker and load the code once.
export default defineConfig({
  test: { isolate: false, maxWorkers: 1, testTimeout: 60_000, hookTimeout: 60_000 },
});
