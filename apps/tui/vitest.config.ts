import { defineConfig } from "vitest/config";

// Longer than a virtual terminal waits, so that a failure shows its screen.
export default defineConfig({ test: { testTimeout: 30_000 } });
