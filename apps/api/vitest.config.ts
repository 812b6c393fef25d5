import { configureTests } from "../../vitest.base.ts";

export default configureTests({ expect: { poll: { timeout: 30_000, interval: 10 } } });
