import { chmodSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import { BUILT_IN_NAME, MAX_WORD_LIST_BYTES, WordListError } from "./index.ts";
import { loadBuiltIn, loadDictionary } from "./node.ts";
import { RUDE_WORDS } from "./rude-words.ts";

const folder = mkdtempSync(join(tmpdir(), "gridplay-words-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function expectRefusal(path, cause) {
  const error = await loadDictionary(path).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(WordListError);
  expect(error.message).toContain(`"${path}" ${cause}`);
}

describe("loadDictionary", () => {
  it("reads a file and names the list after it", async () => {
    const path = fileOf("mine.txt", "boat\nship\n");
    expect(await loadDictionary(path)).toMatchObject({ name: "mine.txt", trie: { size: 2 } });
  });

  it("refuses a missing file", () => expectRefusal(join(folder, "none.txt"), "does not exist"));
  it("refuses a folder", () => expectRefusal(folder, "is a folder"));
  it("refuses an empty file", () => expectRefusal(fileOf("empty.txt", ""), "is empty"));
  it("refuses an impossible name", () => expectRefusal(join(folder, "x".repeat(300)), "cannot be read"));

  it("refuses a file over the limit", async () => {
    const path = fileOf("huge.txt", "");
    truncateSync(path, MAX_WORD_LIST_BYTES + 1);
    await expectRefusal(path, "is over the limit of 200 MB");
  });

  it.skipIf(process.platform === "win32")("stops reading an endless device", () =>
    expectRefusal("/dev/zero", "is not text"),
  );

  // Root may read anything, and Windows has no such mode.
  it.skipIf(!process.getuid?.())("refuses a file it may not read", async () => {
    const path = fileOf("private.txt", "boat\n");
    chmodSync(path, 0);
    await expectRefusal(path, "cannot be read: permission denied");
  });
});

const [words, everyday, common] = await Promise.all([
  loadBuiltIn(),
  loadBuiltIn("everyday"),
  loadBuiltIn("common"),
]);

describe("the built-in lists", () => {
  it("have nothing that the reader would skip", async () => {
    const read = await loadDictionary(fileURLToPath(new URL("../words/words.txt", import.meta.url)));
    expect([read.id, read.skipped]).toEqual([words.id, {}]);
    expect(words.name).toBe(BUILT_IN_NAME);
    expect(words.trie.size).toBeGreaterThan(100_000);
  });

  it("each lie within the next larger one", () => {
    expect(common.trie.size).toBeLessThan(everyday.trie.size);
    expect(everyday.trie.size).toBeLessThan(words.trie.size);
    expect([...common.trie.words()].filter((word) => !everyday.has(word))).toEqual([]);
    expect([...everyday.trie.words()].filter((word) => !words.has(word))).toEqual([]);
  });

  it.each(["boat", "color", "colour", "cafe", "spice", "raccoon", "niggle"])("hold %s", (word) => {
    expect(words.has(word)).toBe(true);
  });

  it.each(["aunty", "raja", "tabu", "stat", "loth", "junky", "gaol", "donut", "maths"])(
    "let %s score, but do not call it an everyday word",
    (word) => expect([words.has(word), everyday.has(word)]).toEqual([true, false]),
  );

  it.each(["spick", "nellie", "idealogy", "blvd"])("do not hold %s", (word) => {
    expect(words.has(word)).toBe(false);
  });

  it("hold no slur", () => {
    expect(RUDE_WORDS.slur.size).toBeGreaterThan(300);
    expect([...RUDE_WORDS.slur].filter((word) => words.has(word))).toEqual([]);
  });
});
