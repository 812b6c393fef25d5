import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cacheOf } from "../src/cached-script.ts";

it.each(["commander", "express", "zod"])("ships the licence of %s, whose code is in the bundle", (name) => {
  const notices = readFileSync(new URL("../dist/LICENSES.txt", import.meta.url), "utf8").split(/^## /m);
  expect(notices.find((notice) => notice.startsWith(`${name} `))).toContain("Copyright");
});

it("ships the compiled code of the first screens", () => {
  expect(readFileSync(cacheOf(new URL("../dist/lib/main.cjs", import.meta.url))).length).toBeGreaterThan(0);
});

/** The code of a file in the bundle, and of all that it imports at once. */
function codeLoadedBy(name, seen = new Set()) {
  if (seen.has(name)) return "";
  seen.add(name);
  const code = readFileSync(new URL(`../dist/lib/${name}`, import.meta.url), "utf8");
  const imports = [...code.matchAll(/(?:from|import) "\.\/([^"]+)"/g)];
  return code + imports.map(([, file]) => codeLoadedBy(file, seen)).join("");
}

it("starts a worker without chardet", () => {
  const libraries = codeLoadedBy("worker.js").match(/^\/\/ .*/gm);
  expect(libraries.filter((path) => path.includes("dictionary/src/trie.ts"))).not.toEqual([]);
  expect(libraries.filter((path) => path.includes("chardet"))).toEqual([]);
});
