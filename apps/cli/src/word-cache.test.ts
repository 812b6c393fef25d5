import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeDictionary } from "@gridplay/dictionary";
import { loadDictionary } from "@gridplay/dictionary/node";
import { beforeEach, expect, it, vi } from "vitest";
import { loadThroughCache } from "./word-cache.ts";

vi.mock("@gridplay/dictionary/node", { spy: true });

const PADDING = `# ${"-".repeat(2 ** 20)}\n`;
let [list, home, cache] = ["", "", ""];

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "gridplay-cache-"));
  [list, home, cache] = ["words.txt", "data", "data/word-cache"].map((name) => join(folder, name));
  writeFileSync(list, `Semana 3\n\ncaña - cane\naños\nMadrid\n${PADDING}`);
  vi.stubEnv("GRIDPLAY_HOME", home);
  vi.mocked(loadDictionary).mockClear();
  return () => rmSync(folder, { recursive: true });
});

const wordsOf = async (options = {}) => [...(await loadThroughCache(list, options)).words()];

it("reads a long list once, and gives the same from its copy", async () => {
  const [first, second] = [await loadThroughCache(list, {}), await loadThroughCache(list, {})];
  expect(loadDictionary).toHaveBeenCalledOnce();
  expect(second).toEqual({ ...first, has: expect.any(Function), words: expect.any(Function) });
  expect(describeDictionary(second)).toBe(describeDictionary(first));
  expect([second.title, second.has("caña"), second.meanings.get("CAÑA")]).toEqual(["Semana 3", true, "cane"]);
});

it("reads it again with other options or after a change, and keeps four copies", async () => {
  expect(await wordsOf()).toEqual(["AÑOS", "CAÑA"]);
  expect(await wordsOf({ language: "en" })).toEqual(["ANOS", "CANA"]);
  expect(await wordsOf({ language: "en", keepCapitals: true })).toEqual(["ANOS", "CANA", "MADRID"]);
  for (const word of ["BOAT", "SHIPS"]) {
    writeFileSync(list, `${word}\nmast\n${PADDING}`);
    expect(await wordsOf()).toContain(word);
  }
  expect(readdirSync(cache)).toHaveLength(4);
});

it("replaces a damaged copy", async () => {
  await wordsOf();
  const copy = join(cache, readdirSync(cache)[0]);
  writeFileSync(copy, readFileSync(copy, "utf8").replace("AÑOS", "AÑAS"));
  expect([await wordsOf(), await wordsOf()].flat()).toEqual(["AÑOS", "CAÑA", "AÑOS", "CAÑA"]);
  expect(loadDictionary).toHaveBeenCalledTimes(2);
});

it("does without a copy that cannot be written", async () => {
  writeFileSync(home, "a file in the folder's place");
  expect(await wordsOf()).toEqual(["AÑOS", "CAÑA"]);
});
