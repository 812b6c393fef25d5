import { configureTests } from "../../vitest.base.ts";

export default configureTests({
  // These limits are for a machine that is busy with other work.
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
});
