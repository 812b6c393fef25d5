#!/usr/bin/env node
import { runCached } from "./cached-script.ts";

runCached(new URL("./lib/main.cjs", import.meta.url));
