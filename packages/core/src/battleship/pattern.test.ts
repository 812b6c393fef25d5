import { expect, it } from "vitest";
import { battleship, put, refusal } from "../testing.ts";
import { checkLayout, fitLayout, layoutOf } from "./pattern.ts";

function layoutFrom(options, ...ships) {
  const game = battleship(options);
  for (const ship of ships) game.play(0, put(ship));
  return layoutOf(game.view());
}

it.each([
  ["rows", "columns"],
  ["columns", "rows"],
  ["columns", "columns"],
])("loads a layout with its tags where it was drawn, from letters on %s to letters on %s", (from, to) => {
  const layout = layoutFrom({ size: 10, letters: from }, `destroyer ${from === "rows" ? "a3" : "c1"} h Blue`);
  const game = battleship({ letters: to });
  game.play(0, { type: "arrange", ships: fitLayout(layout, game.view()).value });
  expect(game.view().own).toMatchObject({
    grid: ["~~SSS~", ...Array(5).fill("~~~~~~")],
    ships: [{ tags: ["Blue"] }],
  });
});

it.each([
  [{ rules: "classic" }, ["cruiser a1 h"], "is for classic rules"],
  [
    { size: 10 },
    ["cruiser j1 h"],
    'made for size 10, does not fit here. "j1" is off the map. Nothing was changed.',
  ],
  [{ size: 7 }, ["cruiser a1 h", "cruiser b1 h"], "has only 1 cruiser"],
])("says why a layout from %j does not fit a standard map of size 6", (options, ships, words) => {
  expect(fitLayout(layoutFrom(options, ...ships), battleship().view())).toEqual(
    refusal("pattern-misfit", words),
  );
});

it("says that a layout would run aground", () => {
  const game = battleship({ map: "random" });
  const at = game.events[0].land[0].find((cell) => !cell.endsWith("6"));
  expect(fitLayout(layoutFrom({}, `cruiser ${at} h`), game.view())).toEqual(
    refusal("pattern-misfit", "is land"),
  );
});

it("keeps only a legal layout, in the rules' own spelling", () => {
  const check = (size, ...ships) => checkLayout({ rules: "standard", size, ships: ships.map(put) });
  expect(check(6, "CARRIER 1A v").value.ships).toEqual([
    { ship: "aircraft carrier", at: "a1", orientation: "vertical", tags: [] },
  ]);
  const refused = [check(6), check(5, "cruiser a1 h"), check(6, "cruiser a6 h")];
  expect(refused.map(({ code }) => code)).toEqual(["fleet-incomplete", "bad-settings", "off-map"]);
});
