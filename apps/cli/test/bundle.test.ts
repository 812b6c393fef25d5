import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

it.each(["commander", "express", "zod"])("ships the licence of %s, whose code is in the bundle", (name) => {
  const notices = readFileSync(new URL("../dist/LICENSES.txt", import.meta.url), "utf8").split(/^## /m);
  expect(notices.find((notice) => notice.startsWith(`${name} `))).toContain("Copyright");
});

/** The code of a file in the bundle, and of all that it imports at once. */
function codeLoadedBy(name, seen = new Set()) {
  if (seen.has(name)) return "";
  seen.add(name);
  const code = readFileSync(new URL(`../dist/lib/${name}`, import.meta.url), "utf8");
  const imports = [...code.matchAll(/(?:from|import) "\.\/([^"]+)"/g)];
  return code + imports.map(([, file]) => codeLoadedBy(file, seen)).join("");
}

it.each(["main.js", "worker.js"])("starts %s without chardet", (entry) => {
  const libraries = codeLoadedBy(entry).match(/^\/\/ .*/gm);
  expect(libraries.filter((path) => path.includes("dictionary/src/trie.ts"))).not.toEqual([]);
  expect(libraries.filter((path) => path.includes("chardet"))).toEqual([]);
});
