import { configureTests } from "../../vitest.base.ts";

export default configureTests({
  // Two browsers at a time, and Playwright is loaded once for each.
  maxWorkers: 2,
  // These limits are for a machine that is busy with other work.
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
});
