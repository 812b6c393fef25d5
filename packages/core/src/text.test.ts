import fc from "fast-check";
import { expect, it } from "vitest";
import { parseName } from "./players.ts";
import { refusal } from "./testing.ts";
import { counted, foldCase, listOf, nearestWord, printable, quote } from "./text.ts";

it.each(["{red-fg}", "<b>", "👩‍👩‍👧 🚢", "李小龍", "x".repeat(32), "🚢".repeat(32)])(
  "keeps the name %s as it is",
  (name) => {
    expect(parseName(name).value).toBe(name);
  },
);

it.each(["", " \t", "\u001b", "x".repeat(33)])("refuses the name %j, and names the limit", (name) => {
  expect(parseName(name)).toEqual(refusal("bad-name", "1 to 32 characters"));
});

it.each([
  ["\u001b[31mAnn", "[31mAnn"],
  ["a\u009b2J\u0007\0", "a2J"],
  ["two\r\nlines", "two lines"],
  ["\u202eevil\u2028", "evil"],
  ["half\ud83d", "half"],
])("takes what a terminal would obey out of %j", (text, shown) => {
  expect(printable(text)).toBe(shown);
});

it("leaves a name that it has tidied once as it is", () => {
  const unit = fc.constantFrom(..."a \t\n\0\u001b\u00a0\u2028", "\ud83d", "\ude00");
  const property = fc.property(fc.string({ unit }), (text) => {
    const name = parseName(text);
    if (name.ok) expect(parseName(name.value)).toEqual(name);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("quotes a long text in short, without cutting a character in two", () => {
  expect(quote("🚢".repeat(100))).toBe(`"${"🚢".repeat(24)}..."`);
});

it.each([
  ["Blue", "bLUE"],
  ["Straße", "STRASSE"],
  ["οδός", "ΟΔΌΣ"],
  ["é", "E\u0301"],
])("takes %s and %s for the same text", (one, another) => {
  expect(foldCase(one)).toBe(foldCase(another));
});

it.each([
  ["shot", "shoot"],
  ["quickstrat", "quickStart"],
  ["SHUF", "shuffle"],
  ["pu", "put"],
  ["x", undefined],
  ["banana", undefined],
])("takes %s to mean %s", (typed, word) => {
  expect(nearestWord(typed, ["put", "shoot", "shuffle", "quickStart"])).toBe(word);
});

it("takes two letters that have changed places for the smallest slip", () => {
  expect(nearestWord("hnit", ["quit", "hit", "hint"])).toBe("hint");
});

it("words lists and counts", () => {
  expect([listOf([]), listOf([1]), listOf([1, 2]), listOf([1, 2, 3], "or")]).toEqual([
    "",
    "1",
    "1 and 2",
    "1, 2 or 3",
  ]);
  expect([counted(0, "shot"), counted(1, "shot"), counted(2, "miss", "misses")]).toEqual([
    "0 shots",
    "1 shot",
    "2 misses",
  ]);
});
