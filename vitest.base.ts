import {
  configDefaults,
  defineConfig,
  type TestUserConfig,
  type ViteUserConfigFnObject,
} from "vitest/config";

/** The same behaviour on more engines, databases and proxies. `npm run test:all` runs these, with `--mode wide`. */
const WIDE_TESTS = "**/*.wide.test.ts";

/** What every package's tests have in common, with the options in which one differs. */
export function configureTests(options: TestUserConfig = {}): ViteUserConfigFnObject {
  return defineConfig(({ mode }) => ({
    test: {
      ...(mode === "wide"
        ? { include: [WIDE_TESTS], passWithNoTests: true }
        : { exclude: [...configDefaults.exclude, WIDE_TESTS] }),
      // No test leaves anything behind for the next, so the files share a worker and load the code once.
      isolate: false,
      maxWorkers: 1,
      testTimeout: 60_000,
      hookTimeout: 60_000,
      ...options,
    },
  }));
}

export default configureTests();
