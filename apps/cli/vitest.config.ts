import { configureTests } from "../../vitest.base.ts";

export default configureTests({ maxWorkers: 2 });
