import { expect, it } from "vitest";
import { parseDuration } from "./settings.ts";

const parse = (text) => parseDuration(text, 5, 604_800);

it.each([
  ["90", 90],
  ["90s", 90],
  ["5M", 300],
  ["5 minutes", 300],
  ["1m 30s", 90],
  ["1:30", 90],
  ["1.5h", 5400],
  ["3d", 259_200],
  ["1w", 604_800],
  ["None", "none"],
])("reads the time %j as %j", (text, seconds) => {
  expect(parse(text)).toBe(seconds);
});

it.each(["", "4", "8d", "-5", "1e3", "1 30", "1m30", "1,5h", "500ms", "1:75", "m", "soon"])(
  "refuses the time %j, and gives examples",
  (text) => {
    expect(() => parse(text)).toThrow("from 5 seconds to 7 days, such as 90, 90s, 5m or 3d");
  },
);
