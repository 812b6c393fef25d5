import { LocalHost, MemoryStore } from "@gridplay/host";
import { dictionaryOf, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { runCommand } from "../language/run.ts";

async function say(line, options) {
  const host = new LocalHost(testReferee(new MemoryStore(), options));
  return (await runCommand({ host, game: await host.create(WORD_GAME) }, line)).text;
}

describe("define", () => {
  it.each([
    ["define boat", "BOAT (noun): a small vessel. It scores 6 points."],
    ["DEFINE  Bóat", "BOAT (noun): a small vessel. It scores 6 points."],
    ["define moat", "MOAT is in the word list. It scores 6 points."],
    ["define boot", '"BOOT" is not in the word list.'],
    ["define cat", '"CAT" is not in the word list, which has only words of 4 to 8 letters.'],
  ])("answers %j", async (line, text) => {
    expect(await say(line)).toBe(text);
  });

  it("names the base word", async () => {
    const meanings = async () => ({ meaning: "a vessel", partOfSpeech: "noun", base: "BOAT" });
    expect(await say("define boats", { meanings })).toMatch(/^BOATS \(noun, from BOAT\): a vessel\./);
  });

  it.each(["define", "define two words", "define ..", "define b47"])("refuses %j", async (line) => {
    await expect(say(line)).rejects.toThrow("Give the word to look up");
  });

  it("does not call a word rare because the meanings cannot be read", async () => {
    const meanings = () => Promise.reject(new Error("EIO"));
    await expect(say("define boat", { meanings })).rejects.toThrow("its meaning could not be loaded");
  });

  it("calls only a word of the built-in list rare", async () => {
    const dictionary = async () => ({ ...dictionaryOf("built-in", "moat"), id: "built-in" });
    expect(await say("define moat", { dictionary })).toMatch(/^MOAT: a rare word/);
  });

  it("works with a referee that has no meanings", async () => {
    expect(await say("define boat", { meanings: undefined })).toMatch(/^BOAT is in the word list/);
  });
});
