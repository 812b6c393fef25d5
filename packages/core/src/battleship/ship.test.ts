import { expect, it } from "vitest";
import { refusal } from "../testing.ts";
import { parseTags } from "./ship.ts";

it.each(["a", "7", "redFleet", "x".repeat(20), "синий", "旗艦", "हिन्दी", "𐐀".repeat(20)])(
  "takes the tag %s as typed",
  (tag) => {
    expect(parseTags([tag]).value).toEqual([tag]);
  },
);

it.each(["", "x".repeat(21), "two words", "a-b", "[a]", "🚢", "a\n", "\u001b", `a${"\u0301".repeat(50)}`])(
  "refuses the tag %j",
  (tag) => expect(parseTags([tag])).toEqual(refusal("bad-tag", "1 to 20 letters or digits")),
);

it("takes eight tags but not nine, and counts one in another letter case once", () => {
  expect(parseTags([..."abcdefghA"]).value).toEqual([..."abcdefgh"]);
  expect(parseTags([..."abcdefghi"])).toEqual(refusal("bad-tag", "at most 8"));
});
