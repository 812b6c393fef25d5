import { describe, expect, it } from "vitest";
import { battle, battleship, put, refusal } from "../testing.ts";
import { GRID_CHARACTERS } from "./view.ts";
import {
  findShips,
  fleetDamage,
  mapCells,
  previewShip,
  STATUS_NAMES,
  tagsInUse,
  unplacedShips,
} from "./view-queries.ts";

describe("a map with three tagged ships", () => {
  const game = battleship({ size: 10 });
  for (const ship of ["cruiser a1 h Blue red", "destroyer b1 h blue", "destroyer c1 h Red"])
    game.play(0, put(ship));
  const view = game.view();

  it.each([
    [[], [], "a1 b1 c1"],
    [["destroyer"], ["BLUE"], "b1"],
    [["destroyer", "cruiser"], [], "a1 b1 c1"],
    [[], ["blue", "red"], "a1"],
    [["aircraft carrier"], [], ""],
  ])("lists those with any of the names %j and all of the tags %j", (names, tags, heads) => {
    expect(
      findShips(view, names, tags)
        .map(({ at }) => at)
        .join(" "),
    ).toBe(heads);
  });

  it("lists each tag once, as it was first typed", () => {
    expect(tagsInUse(view)).toEqual(["Blue", "red"]);
  });

  it("knows the ships still to place", () => {
    expect(unplacedShips(view).map(({ length }) => length)).toEqual([5, 2, 2, 2, 2]);
  });

  it("previews a ship just as put would answer, or as if a moving ship were gone", () => {
    expect(previewShip(view, put("carrier a2 v"))).toEqual(game.ask(0, put("carrier a2 v")));
    expect(previewShip(view, put("destroyer c2 h"))).toEqual(refusal("no-ship-left"));
    expect(previewShip(view, put("destroyer c2 h"), "c1").value.cells).toEqual([21, 22, 23]);
  });
});

describe("a battle", () => {
  const game = battle();
  game.shoot(0, "c1 c2 a1 f6");

  it("knows all of its own damage, but of the enemy's only the wrecks", () => {
    expect(fleetDamage(game.view(1), "own").map(({ life }) => life)).toEqual([4, 3, 0]);
    expect(fleetDamage(game.view(0), "enemy").map(({ life }) => life)).toEqual([undefined, undefined, 0]);
  });

  it("gives each cell what it takes to draw it", () => {
    expect(mapCells(game.view(0), "enemy").filter(({ struck }) => struck)).toMatchObject([
      { name: "a1", status: "shipHit", ship: undefined, latest: false },
      { name: "c1", status: "shipDestroyed", ship: { ship: "cruiser" } },
      { name: "c2", status: "shipDestroyed" },
      { name: "f6", status: "waterHit", latest: true },
    ]);
  });
});

it("has a character and a word of its own for each of the six statuses and land", () => {
  expect([GRID_CHARACTERS, STATUS_NAMES].map((table) => new Set(Object.values(table)).size)).toEqual([7, 7]);
});
