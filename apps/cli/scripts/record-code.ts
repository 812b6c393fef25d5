// Runs the built command, and keeps what V8 has compiled of it.
import { writeFileSync } from "node:fs";
import { cacheOf, runCached } from "../src/cached-script.ts";

const bundle = new URL("../dist/lib/main.cjs", import.meta.url);
const script = runCached(bundle);
process.on("exit", () => writeFileSync(cacheOf(bundle), script.createCachedData()));
