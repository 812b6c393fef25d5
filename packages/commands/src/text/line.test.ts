import { expect, it } from "vitest";
import { widthOf } from "./line.ts";

it.each([
  ["Chinese", "李雷", 4],
  ["an emoji", "🚢", 2],
  ["joined emoji", "👨‍👩‍👧", 2],
  ["a flag", "🇩🇪", 2],
  ["an accent of its own", "e\u0301", 1],
  ["Korean in its parts", "한".normalize("NFD"), 2],
  ["marks that are not seen", "a\u200b\u200fb", 2],
])("measures %s", (_, text, width) => {
  expect(widthOf(text)).toBe(width);
});
