import { defineConfig } from "vitest/config";

// Every test starts the built command, some of them many times.
export default defineConfig({ test: { isolate: false, testTimeout: 60_000, hookTimeout: 60_000 } });
