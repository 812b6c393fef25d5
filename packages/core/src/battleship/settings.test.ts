import { expect, it } from "vitest";
import { refusal } from "../testing.ts";
import { isPractice, keptSettings, PRACTICE, settleSettings } from "./settings.ts";

it("fills in the defaults", () => {
  expect(settleSettings({ size: undefined }, false).value).toEqual({
    clock: null,
    daily: null,
    rules: "standard",
    size: 10,
    map: "square",
    opponent: "normal",
    letters: "rows",
    touch: true,
    open: false,
    seeded: false,
  });
});

it.each([
  [{ size: 5 }, false, "6, 7, 8, 9 or 10, not 5"],
  [{ size: 11 }, false, "not 11"],
  [{ size: 6.5 }, false, "not 6.5"],
  [{ opponent: "friend", open: true }, false, "open would give secrets away"],
  [{ opponent: "friend" }, true, "seed would give secrets away"],
])("refuses %j (seeded: %s)", (options, seeded, words) => {
  expect(settleSettings(options, seeded)).toEqual(refusal("bad-settings", words));
});

it("keeps a game's settings for init, but none of practice", () => {
  const practice = settleSettings(PRACTICE, false).value;
  expect(practice).toMatchObject({
    rules: "classic",
    size: 10,
    opponent: "none",
    open: true,
    letters: "columns",
  });
  expect([isPractice(practice), keptSettings(practice)]).toEqual([true, {}]);
  const kept = {
    rules: "classic",
    size: 10,
    map: "square",
    opponent: "hard",
    letters: "columns",
    touch: true,
  };
  expect(keptSettings({ ...practice, opponent: "hard" })).toEqual(kept);
});
