import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Trie } from "./index.ts";

const LONG = "ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ";
const indexOf = (letter) => letter.charCodeAt(0) - 65;

describe("Trie", () => {
  const trie = Trie.fromWords(["boats", "BOAT", "boar", "Zebra", "boat"]);

  it("lists each word once, in capitals and in order", () => {
    expect([...trie.words()]).toEqual(["BOAR", "BOAT", "BOATS", "ZEBRA"]);
    expect(trie.size).toBe(4);
  });

  it.each(["boat", "BOAT", "bOaTs"])("has %s", (word) => expect(trie.has(word)).toBe(true));

  it.each(["", "boa", "boatss", "boat ", "bóat", "\x02oat", "\u0142oat", "boat{", "boat@", "🚢"])(
    "does not have %j",
    (word) => expect(trie.has(word)).toBe(false),
  );

  it("tells which letters can follow the start of a word", () => {
    expect(trie.lettersAfter("BOA")).toBe((1 << indexOf("R")) | (1 << indexOf("T")));
    for (const start of ["BOAR", "BX", "XBOAT", "BOAT{"]) expect(trie.lettersAfter(start)).toBe(0);
  });

  it("gives a copy without some words, and keeps them itself", () => {
    const less = trie.without(["boat", "BOAT", "zebra", "boa", "ship"]);
    expect([[...less.words()], less.size]).toEqual([["BOAR", "BOATS"], 2]);
    expect([less.has("boat"), trie.has("boat")]).toEqual([false, true]);
  });

  it("survives the copy to a worker", () => {
    const copy = Trie.fromData(structuredClone(trie.toData()));
    expect([...copy.words()]).toEqual([...trie.words()]);
    expect(copy.size).toBe(4);
  });

  it("refuses to hold anything but letters", () => {
    expect(() => Trie.fromWords(["boat's"])).toThrow(RangeError);
  });

  it("gives the letters of a long alphabet as one number", () => {
    expect(Trie.fromWords(["B", "А", "Щ"], LONG).lettersAfter("")).toBe(2 ** 1 + 2 ** 26 + 2 ** 51);
  });

  it.each([
    [undefined, /^[ABMZ]{1,5}$/],
    [LONG, /^[AZАЖЩ]{1,5}$/],
  ])("agrees with a Set, in whatever order it was given its words: %s", (alphabet, pattern) => {
    const word = fc.stringMatching(pattern);
    fc.assert(
      fc.property(fc.array(word, { size: "medium" }), fc.array(word), (words, queries) => {
        const built = Trie.fromWords(words, alphabet);
        const set = new Set(words);
        expect([...built.words()]).toEqual([...set].sort());
        expect(built.size).toBe(set.size);
        expect(built.toData()).toEqual(Trie.fromWords([...set].sort(), alphabet).toData());
        for (const query of [...words, ...queries]) expect(built.has(query)).toBe(set.has(query));
      }),
      { seed: 1 },
    );
  });
});
