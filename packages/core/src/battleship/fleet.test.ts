import { describe, expect, it } from "vitest";
import { advanceView, seenBy } from "../game.ts";
import { createRandom } from "../random.ts";
import { battleship, refusal } from "../testing.ts";
import { allCells, formatCell } from "./cell.ts";
import { fleetOf, parseShip, RULE_SET_NAMES, SHIP_NAMES, shipLetter } from "./fleet.ts";
import { drawFleet } from "./layout.ts";
import { keptSettings, settleSettings } from "./settings.ts";
import { placeShips } from "./ship.ts";

const STANDARD = { rules: "standard", size: 10 };
const spelt = (settings) =>
  fleetOf(settings)
    .map(({ ship, length }) => shipLetter(ship) + length)
    .join(" ");

it.each([
  [6, "A5 D3 C2"],
  [7, "A5 D3 C2 C2"],
  [8, "A5 D3 D3 C2 C2 C2"],
  [9, "A5 D3 D3 C2 C2 C2 C2"],
  [10, "A5 D3 D3 C2 C2 C2 C2 C2"],
])("has at size %i the standard fleet %s, and the classic one of each", (size, fleet) => {
  expect(spelt({ rules: "standard", size })).toBe(fleet);
  expect(spelt({ rules: "classic", size })).toBe("A5 B4 C3 S3 D2");
});

it("gives every type of ship its own letter", () => {
  expect(new Set(SHIP_NAMES.map(shipLetter)).size).toBe(5);
});

it.each(["aircraft carrier", " Aircraft   CARRIER ", "carrier"])(
  "reads %j as the aircraft carrier",
  (text) => {
    expect(parseShip(text, STANDARD).value).toEqual({ ship: "aircraft carrier", length: 5 });
  },
);

it.each([
  ["destoyer", "Did you mean destroyer?"],
  ["carier", "Did you mean carrier?"],
  ["submarine", 'no "submarine". Its ships are aircraft carrier, destroyer and cruiser.'],
])("helps with the unknown ship %s", (text, words) => {
  expect(parseShip(text, STANDARD)).toEqual(refusal("unknown-ship", words));
});

const across = (ship, at) => ({ ship, at, orientation: "horizontal" });
const CLASSIC = ["aircraft carrier", "battleship", "cruiser", "submarine", "destroyer"].map((ship, row) =>
  across(ship, `${"abcde"[row]}1`),
);
const PAPER = [
  across("battleship", "a1"),
  ...["a6", "c1"].map((at) => across("cruiser", at)),
  ...["c5", "c8", "e1"].map((at) => across("destroyer", at)),
  ...["g2", "g4", "g6", "j10"].map((at) => across("submarine", at)),
];

function battleOf(options, ships) {
  const game = battleship({ opponent: "hotseat", ...options });
  for (const seat of [0, 1]) {
    game.play(seat, { type: "arrange", ships });
    game.play(seat, { type: "begin" });
  }
  return game;
}

const salvo = (cells) => ({ type: "salvo", at: cells.split(" ") });

describe("salvo", () => {
  it("has a shot for each of one's own ships afloat", () => {
    const game = battleOf({ rules: "salvo" }, CLASSIC);
    expect(game.view()).toMatchObject({ turn: 0, salvo: 5 });
    const results = game.play(0, salvo("e1 f1 e2 a1 f2")).map(({ result }) => result);
    expect(results).toEqual(["hit", "miss", "sunk", "hit", "miss"]);
    expect(game.view()).toMatchObject({ turn: 1, salvo: 4 });
  });

  it.each([
    [salvo("a1 a2"), "bad-salvo", "has 5 shots, not 2"],
    [{ type: "shoot", at: "a1" }, "bad-salvo", "has 5 shots, not 1"],
    [salvo("a1 a2 a3 a4 1A"), "bad-salvo", "a1 is named twice"],
    [salvo("a1 a2 a3 a4 k9"), "bad-cell", "off the map"],
  ])("refuses all of %j", (move, code, words) => {
    expect(battleOf({ rules: "salvo" }, CLASSIC).ask(0, move)).toEqual(refusal(code, words));
  });

  it("has fewer shots when fewer cells are left", () => {
    const game = battleship({ rules: "salvo", opponent: "none", open: true });
    const last = game.view().enemy.ships[0].cells[0];
    const cells = allCells(6)
      .map((cell) => formatCell(cell, game.state.settings))
      .filter((at) => at !== last);
    while (cells.length > 0) game.play(0, { type: "salvo", at: cells.splice(0, 5) });
    expect(game.view().salvo).toBe(1);
    expect(game.shoot(0, last).at(-1)).toEqual({ type: "ended", winner: 0 });
  });

  it("stops at the shot that sinks the last ship", () => {
    const game = battleship({ rules: "salvo", opponent: "none", open: true });
    const cells = game.view().enemy.ships.flatMap((ship) => ship.cells);
    while (cells.length > 2) game.play(0, { type: "salvo", at: cells.splice(0, 5) });
    const water = [...game.view().enemy.grid.join("")].flatMap((sign, cell) =>
      sign === "~" ? formatCell(cell, game.state.settings) : [],
    );
    expect(
      game.play(0, { type: "salvo", at: [...cells, ...water.slice(0, 3)] }).map(({ type }) => type),
    ).toEqual(["shot", "shot", "ended"]);
  });

  it("can be shown shot by shot from the view alone", () => {
    const game = battleOf({ rules: "salvo" }, CLASSIC);
    const before = game.view();
    const events = [...game.play(0, salvo("e1 e2 f1 f2 f3")), ...game.play(1, salvo("e1 e2 d1 d2"))];
    expect(events.map((event) => seenBy(0, event)).reduce(advanceView, before)).toEqual(game.view());
  });
});

describe("paper", () => {
  it("shows a sunk ship, turns the cells around it to water, and lets a hit shoot again", () => {
    const game = battleOf({ rules: "paper", size: 10 }, PAPER);
    game.shoot(0, "f1");
    game.shoot(1, "j1");
    game.shoot(0, "g2");
    expect(game.view().enemy.grid.slice(5, 8)).toEqual(["o~~???????", "~#~???????", "~~~???????"]);
    expect(game.view().turn).toBe(0);
    expect(game.ask(0, { type: "shoot", at: "h3" })).toEqual(refusal("already-shot", "beside a sunk ship"));
  });

  it("is played on 10 by 10 only, and its spacing is not kept for other rules", () => {
    expect(settleSettings({ rules: "paper", size: 8 }, false)).toEqual(
      refusal("bad-settings", "size is 10, not 8"),
    );
    const settings = settleSettings({ rules: "paper" }, false).value;
    expect([settings.touch, keptSettings(settings).touch]).toEqual([false, true]);
  });
});

describe("ships that may not touch", () => {
  it("are refused beside another, even at a corner", () => {
    const game = battleship({ rules: "classic", size: 10, touch: false });
    game.play(0, { type: "put", ...across("destroyer", "a1") });
    expect(game.ask(0, { type: "put", ...across("cruiser", "b3") })).toEqual(
      refusal("touching", "touch your destroyer"),
    );
    expect(game.ask(0, { type: "put", ...across("cruiser", "b4") }).ok).toBe(true);
  });

  const combinations = RULE_SET_NAMES.flatMap((rules) =>
    (rules === "paper" ? [10] : [6, 7, 8, 9, 10]).map((size) => [rules, size]),
  );

  it.each(combinations)(
    "fit under %s rules on size %i, with land too, or are refused at once",
    (rules, size) => {
      const settled = settleSettings({ rules, size, touch: false }, false);
      if (!settled.ok)
        return expect([size, settled.message]).toEqual([6, expect.stringContaining("does not fit")]);
      const map = { settings: settled.value, land: [] };
      const fleets = [1, 2, 3, 4].map((seed) => drawFleet(map, createRandom("fleet", seed)));
      expect(fleets.map((ships) => placeShips(map, ships).ok)).toEqual([true, true, true, true]);
      expect(new Set(fleets.map((ships) => JSON.stringify(ships))).size).toBeGreaterThan(1);
      const game = battleship({ rules, size, touch: false, map: "random" });
      expect(game.play(0, { type: "quickStart" }).at(-1).type).toBe("ready");
    },
  );
});

it("refuses open ships for two people at one device", () => {
  expect(settleSettings({ opponent: "hotseat", open: true }, false)).toEqual(
    refusal("bad-settings", "hotseat"),
  );
});
