import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import ADDED_WORDS from "../words/added.json" with { type: "json" };
import { createMeanings, shardOf } from "./meanings.ts";
import { loadBuiltIn, openMeanings } from "./node.ts";
import { isRude, RUDE_WORDS } from "./rude-words.ts";

const FOLDER = new URL("../meanings/", import.meta.url);
const SHARDS = readdirSync(FOLDER).filter((name) => name !== "NOTICE");
const readShard = async (name) => readFileSync(new URL(name, FOLDER), "utf8");
const define = openMeanings();

describe("the built-in meanings", () => {
  it.each([
    ["everyday", async () => [...(await loadBuiltIn("everyday")).trie.words()]],
    ["added", async () => ADDED_WORDS],
  ])("cover every %s word", async (_, load) => {
    const words = await load();
    const found = await Promise.all(words.map(define));
    expect(words.length).toBeGreaterThan(1000);
    expect(words.filter((_, at) => found[at] === null)).toEqual([]);
  });

  it.each([
    ["boat", "noun", undefined, /vessel/],
    ["GEESE", "noun", "GOOSE", /bird/],
    ["hoping", "verb", "HOPE", /want/],
    ["hopping", "verb", "HOP", /jump/],
    ["singed", "verb", "SINGE", /burn/],
    ["went", "verb", "GO", /move/],
    ["wider", "adjective", "WIDE", /side to the other/],
    ["building", "noun", undefined, /structure/],
    ["café", "noun", undefined, /restaurant/],
    ["from", "preposition", undefined, /starting/],
    ["loth", "adjective", undefined, /unwilling/],
    ["nite", "noun", "NIGHT", /dark|sunset/],
    ["trendy", "adjective", undefined, /fad/],
    // Not the fruit of a cactus, a city in France, an author or a slur, all of which WordNet has too.
    ["tuna", "noun", undefined, /fish/],
    ["nice", "adjective", undefined, /pleasant/],
    ["frost", "noun", undefined, /ice/],
    ["chink", "noun", undefined, /narrow opening/],
    ["fagot", "noun", undefined, /sticks/],
  ])("read %s as a %s", async (word, partOfSpeech, base, meaning) => {
    expect(await define(word)).toEqual({ partOfSpeech, base, meaning: expect.stringMatching(meaning) });
  });

  it.each(["euoi", "boston", "zzzz", "", "../NOTICE", "лодка"])("have none for %j", async (word) => {
    expect(await define(word)).toBeNull();
  });

  it("are short, hold no slur, and are only for listed words", async () => {
    const words = await loadBuiltIn();
    const lines = (await Promise.all(SHARDS.map(readShard))).flatMap((text) => text.trimEnd().split("\n"));
    const faulty = lines.filter((line) => {
      const [, , meaning, forms] = line.split("\t");
      const hasSlur = meaning
        .split(/\W+/)
        .some((word) => RUDE_WORDS.slur.has(word.toUpperCase()) && word !== "Jews");
      const isListed = forms.split(" ").every((form) => words.has(form));
      return !/^[ -~]{3,110}$/.test(meaning) || hasSlur || !isListed;
    });
    expect(lines.length).toBeGreaterThan(30_000);
    expect(faulty).toEqual([]);
  });

  it.each(["spastic", "gimp", "gimpy", "chinks", "midget", "crippled", "gypsy"])(
    "say that %s is offensive",
    async (word) => {
      expect((await define(word)).meaning).toContain("offensive");
    },
  );

  it("warn of every insult and swear word", async () => {
    const found = (await Promise.all([...RUDE_WORDS.insult, ...RUDE_WORDS.swearing].map(define))).filter(
      Boolean,
    );
    expect(found.length).toBeGreaterThan(200);
    expect(found.filter(({ meaning }) => !/offensive|vulgar|swear/.test(meaning))).toEqual([]);
  });

  it("are coarse only for rude words, which the computer does not play", async () => {
    const coarse =
      /(vulgar|offensive|swear) word for|intercourse|(have|having) sex\b|masturbat|prostitut|penis|orgasm|copulat|erotic/;
    const lines = (await Promise.all(SHARDS.map(readShard))).flatMap((text) => text.trimEnd().split("\n"));
    const words = lines
      .map((line) => line.split("\t"))
      .flatMap(([, , meaning, forms]) => (coarse.test(meaning) ? forms.split(" ") : []));
    expect(words.length).toBeGreaterThan(100);
    expect(words.filter((word) => !isRude(word))).toEqual([]);
  });

  it("lie in files of under 50 KB, even before compression", async () => {
    const sizes = await Promise.all(SHARDS.map(async (name) => Buffer.byteLength(await readShard(name))));
    expect(Math.max(...sizes)).toBeLessThan(50_000);
  });
});

describe("a look-up", () => {
  it("reads one file, base word included, and only the first time", async () => {
    const read = vi.fn(readShard);
    const meanings = createMeanings(read);
    expect(read).not.toHaveBeenCalled();
    expect(shardOf("geese")).not.toBe(shardOf("goose"));
    await Promise.all([meanings("geese"), meanings("geese")]);
    expect((await meanings("geese")).base).toBe("GOOSE");
    expect(read.mock.calls).toEqual([[shardOf("geese")]]);
  });

  it("fails on a file that is missing or is something else, and reads it again the next time", async () => {
    const read = vi.fn(readShard).mockRejectedValueOnce(new Error("offline")).mockResolvedValueOnce("<html>");
    const meanings = createMeanings(read);
    await expect(meanings("boat")).rejects.toThrow("offline");
    await expect(meanings("boat")).rejects.toThrow("damaged");
    expect((await meanings("boat")).partOfSpeech).toBe("noun");
  });
});
