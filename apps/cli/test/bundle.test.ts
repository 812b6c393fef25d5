import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize } from "node:v8";
import { builtInDictionary, Trie } from "@gridplay/dictionary/base";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { expect, it } from "vitest";
import { User } from "./command.ts";

it.each(["commander", "express", "zod"])("ships the licence of %s, whose code is in the bundle", (name) => {
  const notices = readFileSync(new URL("../dist/LICENSES.txt", import.meta.url), "utf8").split(/^## /m);
  expect(notices.find((notice) => notice.startsWith(`${name} `))).toContain("Copyright");
});

it("has the same built-in words as the list that it was made from", async () => {
  const user = new User();
  await user.run("myscrabble", "quit", "export game.json");
  const { id, taken } = await loadBuiltIn();
  expect(readFileSync(join(user.folder, "game.json"), "utf8")).toContain(`"${id}"`);
  const trie = Trie.fromData(deserialize(readFileSync(new URL("../dist/words/words.trie", import.meta.url))));
  expect(builtInDictionary(trie)).toMatchObject({ id, taken, skipped: 0 });
});
