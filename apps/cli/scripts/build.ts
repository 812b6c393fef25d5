// Makes dist/, which is the whole installed product: the command, its worker, the word lists, the page and the library.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { transformSync } from "esbuild";
import { build, type Plugin } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { licencesOf } from "./licences.ts";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const product: { version: string; dependencies: object; optionalDependencies: object } = JSON.parse(
  readFileSync(at("../../../package.json"), "utf8"),
);

/** What rolldown leaves to esbuild. */
const TRANSFORMS: Plugin = {
  name: "transforms",
  // blessed writes octal numbers in a way that strict code may not.
  transform: { filter: { id: /blessed.lib.*\.js$/ }, handler: (code) => transformSync(code).code },
  // Node prints the line on which it crashes, so lines are kept short.
  generateBundle(_, files) {
    for (const file of Object.values(files))
      if (file.type === "chunk")
        file.code = transformSync(file.code, {
          minifyWhitespace: true,
          minifySyntax: true,
          lineLimit: 200,
        }).code;
  },
};

/** Bundles one program into lib/, and gives the files that went into it. */
async function bundle(entry: string): Promise<string[]> {
  const { output } = await build({
    input: at(entry),
    platform: "node",
    // What the product depends on is native, or loads files of its own. "../" is blessed's entry, which is never reached.
    external: [
      ...Object.keys({ ...product.dependencies, ...product.optionalDependencies }),
      "pg-native",
      "../",
    ],
    transform: { target: "node20", define: { GRIDPLAY_VERSION: JSON.stringify(product.version) } },
    plugins: [TRANSFORMS],
    output: {
      dir: at("../dist/lib"),
      // Node loads CommonJS much sooner than modules, and less text sooner than more.
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      // Functions keep their names, for the sake of stack traces.
      minify: { mangle: { keepNames: true }, compress: { keepNames: { function: true, class: true } } },
    },
  });
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}

/** Bundles what programs import into library/, as modules with their types, and gives the files that went into it. */
async function bundleLibrary(): Promise<string[]> {
  const { output } = await build({
    cwd: at("../../library"),
    input: ["core", "dictionary", "dictionary-browser", "ai"].map((name) => `src/${name}.ts`),
    // No part but `dictionary` may need Node.
    platform: "browser",
    external: /^node:/,
    plugins: [dts({ cwd: at("../../library") })],
    // The plugin warns of each of zod's translations, which no type here uses.
    onLog: (level, log, report) => log.message.includes("/locales/") || report(level, log),
    output: { dir: at("../dist/library") },
  });
  writeFileSync(at("../dist/library/package.json"), '{ "type": "module", "sideEffects": false }\n');
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}

rmSync(at("../dist"), { recursive: true, force: true });
// Each by itself, or the command would start from many files that it shares with the worker.
const bundled = [
  ...(await bundle("../src/main.ts")),
  ...(await bundle("../src/worker.ts")),
  ...(await bundleLibrary()),
];
// All code stays in lib/, so that any part of it finds the shipped files by the same relative path.
writeFileSync(at("../dist/gridplay.js"), '#!/usr/bin/env node\nrequire("./lib/main.js");\n', { mode: 0o755 });
writeFileSync(at("../dist/package.json"), '{ "type": "commonjs" }\n');
writeFileSync(at("../dist/LICENSES.txt"), licencesOf(bundled));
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
