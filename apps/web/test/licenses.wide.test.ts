import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, it, onTestFinished } from "vitest";

/** The packages that a build's source maps name. */
async function librariesIn(folder: string): Promise<string[]> {
  const names = new Set<string>();
  for (const file of await readdir(folder, { recursive: true })) {
    if (!file.endsWith(".js.map")) continue;
    for (const source of JSON.parse(await readFile(join(folder, file), "utf8")).sources) {
      const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1];
      if (name) names.add(name);
    }
  }
  return [...names];
}

it("credits every library in the page, its worker and its service worker, with the licence's text", async () => {
  const outDir = await mkdtemp(join(tmpdir(), "gridplay-licenses-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  const root = fileURLToPath(new URL("..", import.meta.url));
  await build({ root, logLevel: "silent", build: { outDir, sourcemap: true, minify: false } });

  const libraries = await librariesIn(outDir);
  expect(libraries).toEqual(expect.arrayContaining(["lit-html", "zod", "idb", "workbox-core"]));
  // A licence may have headings of its own.
  const sections = (await readFile(join(outDir, "LICENSES.txt"), "utf8")).split(/^## (?=\S+ - \d)/m);
  const isCredited = (name: string): boolean =>
    sections.some((section) => section.startsWith(`${name} - `) && /copyright/i.test(section));
  expect(libraries.filter((name) => !isCredited(name))).toEqual([]);
});
