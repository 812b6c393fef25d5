import { configureTests } from "../../vitest.base.ts";

export default configureTests({
  maxWorkers: 2,
  // Node would read any extra certificates at every start of the command.
  env: { NODE_EXTRA_CA_CERTS: "" },
  expect: { poll: { timeout: 40_000 } },
});
