// Makes dist/, which is the whole installed product: the command, its worker, the word lists and the page.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { build } from "esbuild";
import { licencesOf } from "./licences.ts";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const product: { version: string; dependencies: object; optionalDependencies: object } = JSON.parse(
  readFileSync(at("../../../package.json"), "utf8"),
);

/** The CommonJS libraries in the bundle call `require` for Node's own modules. */
const REQUIRE = 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);';

rmSync(at("../dist"), { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [at("../src/main.ts"), at("../src/worker.ts")],
  outdir: at("../dist/lib"),
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  splitting: true,
  // Less text is read sooner. Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // What the product depends on is native, or loads files of its own. "../" is blessed's entry, which is never reached.
  external: [
    ...Object.keys({ ...product.dependencies, ...product.optionalDependencies }),
    "pg-native",
    "../",
  ],
  define: { GRIDPLAY_VERSION: JSON.stringify(product.version), __dirname: "import.meta.dirname" },
  banner: { js: REQUIRE },
  logLevel: "warning",
  metafile: true,
});
// All code stays in lib/, so that any part of it finds the shipped files by the same relative path.
writeFileSync(at("../dist/gridplay.js"), '#!/usr/bin/env node\nimport "./lib/main.js";\n', { mode: 0o755 });
writeFileSync(at("../dist/LICENSES.txt"), licencesOf(Object.keys(metafile.inputs)));
cpSync(at("../../../packages/dictionary/words"), at("../dist/words"), { recursive: true });
for (const list of ["words", "common", "everyday"] as const)
  writeFileSync(at(`../dist/words/${list}.trie`), serialize((await loadBuiltIn(list)).trie.toData()));
// blessed looks for this description of the terminal beside its own folder.
cpSync(at("../../tui/node_modules/blessed/usr/xterm-256color"), at("../dist/usr/xterm-256color"));
cpSync(at("../../web/dist"), at("../dist/page"), { recursive: true });

// The server sends these copies as they are. Browsers take Brotli only over TLS or from their own machine.
const page = at("../dist/page");
for (const name of readdirSync(page, { recursive: true, encoding: "utf8" })) {
  if (!/\.(css|html|js|svg|txt)$/.test(name)) continue;
  const path = join(page, name);
  const bytes = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(bytes));
  // A third copy of the meanings would add more to the package than it saves on a look-up.
  if (name.startsWith("meanings")) continue;
  writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
}
