import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

it.each(["commander", "express", "zod"])("ships the licence of %s, whose code is in the bundle", (name) => {
  const notices = readFileSync(new URL("../dist/LICENSES.txt", import.meta.url), "utf8").split(/^## /m);
  expect(notices.find((notice) => notice.startsWith(`${name} `))).toContain("Copyright");
});
