// Makes dist/, which is the whole installed product: the command, its worker, the word lists and the page.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { type BuildOptions, build } from "esbuild";
import { asCachedScript, writeCodeCache } from "./code-cache.ts";
import { licencesOf } from "./licences.ts";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const product: { version: string; dependencies: object; optionalDependencies: object } = JSON.parse(
  readFileSync(at("../../../package.json"), "utf8"),
);
const main = at("../dist/lib/main.cjs");

rmSync(at("../dist"), { recursive: true, force: true });
// What the product depends on cannot be bundled: it is native, or loads files of its own.
const external = [...Object.keys({ ...product.dependencies, ...product.optionalDependencies }), "pg-native"];
const define = { GRIDPLAY_VERSION: JSON.stringify(product.version) };
const forNode = {
  bundle: true,
  platform: "node",
  target: "node20",
  external,
  define,
  logLevel: "warning",
  metafile: true,
} satisfies BuildOptions;
const bundles = await Promise.all([
  build({
    ...forNode,
    entryPoints: [at("../src/start.ts")],
    outfile: at("../dist/gridplay.js"),
    format: "esm",
  }),
  // One CommonJS file, since V8's compiled code can be kept only for a script. A lazy import still runs late.
  build({
    ...forNode,
    entryPoints: [at("../src/main.ts")],
    outfile: main,
    format: "cjs",
    minifyWhitespace: true,
    lineLimit: 200,
    define: { ...define, "import.meta.url": "moduleUrl" },
    // blessed is not written for strict mode. "../" is its own entry, which is never reached.
    tsconfigRaw: { compilerOptions: { target: "es2022", verbatimModuleSyntax: true } },
    external: [...external, "../"],
  }),
  build({
    ...forNode,
    entryPoints: [at("../src/worker.ts")],
    outdir: at("../dist/lib"),
    format: "esm",
    splitting: true,
    // The CommonJS libraries in the bundle still call require for Node's own modules.
    banner: {
      js: 'import { createRequire as __require_at } from "node:module"; const require = __require_at(import.meta.url);',
    },
  }),
]);
writeFileSync(main, asCachedScript(readFileSync(main, "utf8")));
const bundled = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(at("../dist/LICENSES.txt"), licencesOf(bundled));
cpSync(at("../../../packages/dictionary/words"), at("../dist/words"), { recursive: true });
for (const list of ["words", "common", "everyday"] as const)
  writeFileSync(at(`../dist/words/${list}.trie`), serialize((await loadBuiltIn(list)).trie.toData()));
// blessed looks for this description of the terminal beside its own folder.
cpSync(at("../../tui/node_modules/blessed/usr/xterm-256color"), at("../dist/usr/xterm-256color"));
cpSync(at("../../web/dist"), at("../dist/page"), { recursive: true });
await writeCodeCache();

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
