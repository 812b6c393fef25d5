import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { attempt } from "./attempt.ts";

/** The file beside a script that holds its compiled code, which suits only the Node that made it. */
export function cacheOf(script: URL): string {
  return `${fileURLToPath(script)}.${process.version}-${process.platform}-${process.arch}.cache`;
}

/**
 * Runs a CommonJS bundle from V8's compiled code, if the build has left that for this Node. It saves a quarter of
 * the time to the first screen. Once Node 20 is dropped, `module.enableCompileCache` can do this.
 */
export function runCached(url: URL): Script {
  const filename = fileURLToPath(url);
  // The bundle is ASCII, and this decoding is the quickest.
  const source = `(function (require, importModule, moduleUrl, __dirname) {${readFileSync(url, "latin1")}\n})`;
  const cachedData = attempt(() => readFileSync(cacheOf(url)));
  const script = new Script(source, { filename, cachedData });
  script.runInThisContext()(createRequire(url), (name: string) => import(name), url.href, dirname(filename));
  return script;
}
