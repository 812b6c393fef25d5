import { defineConfig } from "vitest/config";

// The limit is longer than a virtual terminal waits, so that a failure shows its screen.
export default defineConfig({ test: { isolate: false, testTimeout: 30_000 } });
