// Makes dist/, which is the whole installed product: the command, its worker, the word lists and the page.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licencesOf } from "./licences.ts";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const product: { version: string; dependencies: object; optionalDependencies: object } = JSON.parse(
  readFileSync(at("../../../package.json"), "utf8"),
);

rmSync(at("../dist"), { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [at("../src/main.ts"), at("../src/worker.ts")],
  outdir: at("../dist/lib"),
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // What the product depends on cannot be bundled: it is native, or loads files of its own.
  external: [...Object.keys({ ...product.dependencies, ...product.optionalDependencies }), "pg-native"],
  define: { GRIDPLAY_VERSION: JSON.stringify(product.version) },
  // The CommonJS libraries in the bundle still call require for Node's own modules.
  banner: {
    js: 'import { createRequire as __require_at } from "node:module"; const require = __require_at(import.meta.url);',
  },
  logLevel: "warning",
  metafile: true,
});
writeFileSync(at("../dist/gridplay.js"), '#!/usr/bin/env node\nimport "./lib/main.js";\n', { mode: 0o755 });
writeFileSync(at("../dist/LICENSES.txt"), licencesOf(Object.keys(metafile.inputs)));
cpSync(at("../../../packages/dictionary/words"), at("../dist/words"), { recursive: true });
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
