import { describe, expect, it } from "vitest";
import { battle, battleship, put, refusal } from "../testing.ts";
import { PRACTICE } from "./settings.ts";

const STANDARD_FLEET = "a1 a2 a3 a4 a5 c1 c2 e1 e2 e3";

function settingUp(ships, options = {}) {
  const game = battleship(options);
  for (const ship of ships) game.play(0, put(ship));
  return game;
}

describe("setting up", () => {
  it("lays ships across and down from their heads, touching each other and the edges", () => {
    const { own } = settingUp(["carrier b6 v", "destroyer f3 h", "cruiser a5 h"]).view();
    expect(own.grid).toEqual(["~~~~SS", "~~~~~S", "~~~~~S", "~~~~~S", "~~~~~S", "~~SSSS"]);
  });

  it("lays a horizontal ship across as drawn when the letters stand along the top", () => {
    const { own } = settingUp(["destroyer b1 h"], { letters: "columns" }).view();
    expect([own.grid[0], own.ships[0].cells]).toEqual(["~SSS~~", ["b1", "c1", "d1"]]);
  });

  it.each([
    ["destroyer e5 h", "off-map", "it is 3 long and the map ends at e6. Try e4."],
    ["carrier c2 v", "off-map", "An aircraft carrier at c2 would run off the map"],
    ["destroyer a2 v", "overlap", "would overlap your cruiser at c2. Try a3, or horizontal."],
    ["cruiser a1 h", "no-ship-left", "The fleet has only 1 cruiser, already placed."],
    ["destroyer g1 h", "bad-cell", "a letter from a to f"],
    ["battleship a1 h", "unknown-ship", "Its ships are"],
    ["destroyer a1 h red!", "bad-tag", "1 to 20 letters or digits"],
  ])("refuses to put %s beside a cruiser at c1", (ship, code, words) => {
    expect(settingUp(["cruiser c1 h"]).ask(0, put(ship))).toEqual(refusal(code, words));
  });

  it("refuses a ship on land", () => {
    const game = battleship({ map: "random" });
    const at = game.events[0].land[0].find((cell) => !cell.endsWith("6"));
    expect(game.ask(0, put(`cruiser ${at} h`))).toEqual(refusal("on-land", `${at} is land`));
  });

  it("takes a ship back by any of its cells", () => {
    const game = settingUp(["destroyer a1 v", "cruiser a2 v"]);
    expect(game.play(0, { type: "remove", at: "C1" })).toEqual([
      { type: "removed", seat: 0, ship: "destroyer", at: "a1" },
    ]);
    expect(game.view().own.ships).toMatchObject([{ ship: "cruiser" }]);
    expect(game.ask(0, { type: "remove", at: "c1" })).toEqual(refusal("no-ship-there", "c1"));
  });

  it("replaces a layout whole, or not at all", () => {
    const game = settingUp(["carrier a1 h"]);
    const clash = [put("cruiser a1 v"), put("destroyer b1 h")];
    expect(game.ask(0, { type: "arrange", ships: clash })).toEqual(refusal("overlap"));
    game.play(0, { type: "arrange", ships: [put("cruiser a1 v")] });
    expect(game.view().own.ships).toMatchObject([{ ship: "cruiser" }]);
  });

  it("shuffles the whole fleet anew each time", () => {
    const game = settingUp(["carrier a1 h"], { size: 10 });
    const [[first], [second]] = [game.play(0, { type: "shuffle" }), game.play(0, { type: "shuffle" })];
    expect([first.ships.length, second.ships.length]).toEqual([8, 8]);
    expect(second).not.toEqual(first);
  });

  it("names the ships that are missing when the battle is to begin", () => {
    expect(settingUp(["cruiser a1 h"], { size: 8 }).ask(0, { type: "begin" })).toEqual(
      refusal("fleet-incomplete", "1 aircraft carrier, 2 destroyers and 2 cruisers"),
    );
  });

  it("keeps the placed ships on quickStart, and has the computer place its own only then", () => {
    const game = settingUp(["cruiser c3 v blue"]);
    expect(game.state.seas[1].ships).toEqual([]);
    game.play(0, { type: "quickStart" });
    expect(game.view()).toMatchObject({ phase: "setup", turn: 1 });
    expect(game.view().own.ships).toMatchObject([{ at: "c3", tags: ["blue"] }, {}, {}]);
  });

  it("answers at once when the placed ships leave quickStart no room", () => {
    const ships = ["battleship a1 h", "cruiser b1 h", "submarine d4 v", "destroyer c5 h"];
    expect(settingUp(ships, { rules: "classic" }).ask(0, { type: "quickStart" })).toEqual(
      refusal("no-room", "no room for 1 aircraft carrier"),
    );
  });

  it("lets friends set up in either order, and gives the first shot to the game's maker", () => {
    const game = battleship({ opponent: "friend" }).joined();
    expect(game.view()).toMatchObject({ phase: "setup", turn: null });
    game.play(1, { type: "quickStart" });
    expect(game.ask(1, { type: "shuffle" })).toEqual(refusal("wrong-phase", "Wait for Player 1"));
    game.play(0, { type: "quickStart" });
    expect(game.view()).toMatchObject({ phase: "playing", turn: 0 });
  });
});

describe("shooting", () => {
  it.each([
    ["standard", "f6", "miss", 1],
    ["standard", "a1", "hit", 0],
    ["classic", "f6", "miss", 1],
    ["classic", "a1", "hit", 1],
  ])("under %s rules %s is a %s that names no ship, and seat %i shoots next", (rules, at, result, turn) => {
    const game = battle({ rules });
    expect(game.shoot(0, at)).toStrictEqual([{ type: "shot", seat: 0, at, result }]);
    expect(game.view().turn).toBe(turn);
  });

  it("names a sunk ship and shows its cells under standard rules, and shoots on", () => {
    const game = battle();
    expect(game.shoot(0, "a1 c2 c1").at(-1)).toMatchObject({
      result: "sunk",
      ship: "cruiser",
      cells: ["c1", "c2"],
    });
    game.shoot(0, "f6");
    expect(game.view().enemy.grid).toEqual(["X?????", "??????", "##????", "??????", "??????", "?????o"]);
    expect(game.view().enemy.ships).toMatchObject([
      { ship: "cruiser", at: "c1", orientation: "horizontal", life: 0 },
    ]);
    expect(game.view(1).own.grid).toEqual(["XSSSS~", "~~~~~~", "##~~~~", "~~~~~~", "SSS~~~", "~~~~~o"]);
  });

  it("names a sunk ship but leaves its cells plain hits under classic rules", () => {
    const game = battle({ rules: "classic" });
    game.shoot(0, "e1");
    game.shoot(1, "f6");
    expect(game.shoot(0, "e2")).toStrictEqual([
      { type: "shot", seat: 0, at: "e2", result: "sunk", ship: "destroyer" },
    ]);
    expect(game.view().enemy.grid[4]).toBe("XX????");
    expect(game.view().enemy.ships).toEqual([{ ship: "destroyer", length: 2, life: 0 }]);
  });

  it.each([
    [0, "A1", "already-shot", "already shot at a1"],
    [0, "a7", "bad-cell", "off the map"],
    [1, "a1", "not-your-turn", "Player 1's turn"],
  ])("refuses seat %i's shot at %s after a hit at a1", (seat, at, code, words) => {
    const game = battle();
    game.shoot(0, "a1");
    expect(game.ask(seat, { type: "shoot", at })).toEqual(refusal(code, words));
  });

  it("ends with the last ship, and shows the loser the other fleet", () => {
    const game = battle();
    game.shoot(0, "f6");
    expect(game.shoot(1, STANDARD_FLEET).slice(-2)).toMatchObject([
      { result: "sunk" },
      { type: "ended", winner: 1 },
    ]);
    expect(game.view()).toMatchObject({ phase: "ended", turn: null, winner: 1, ending: "finished" });
    expect(game.view().enemy.grid).toEqual(["SSSSS~", "~~~~~~", "SS~~~~", "~~~~~~", "SSS~~~", "~~~~~o"]);
  });

  it.each([false, true])("shows a shot at land as a miss until the end (open: %s)", (open) => {
    const game = battleship({ map: "random", opponent: "none", open });
    const land = game.events[0].land[1];
    expect(game.shoot(0, land[0])).toStrictEqual([{ type: "shot", seat: 0, at: land[0], result: "miss" }]);
    expect(game.view().enemy.grid.join("")).toMatch(/^[?S]*o[?S]*$/);
    game.play(0, { type: "resign" });
    expect(game.view().enemy.grid.join("").match(/\^/g)).toHaveLength(land.length);
  });

  it("shows open ships to the player, and the player's to nobody", () => {
    const game = battle({ open: true });
    expect([game.view(0).enemy.grid[0], game.view(1).enemy.grid[0]]).toEqual(["SSSSS~", "??????"]);
  });

  it("begins practice at once with the ships in view, and never passes the turn", () => {
    const game = battleship({ ...PRACTICE, size: 10 });
    const { enemy, own } = game.view();
    expect([enemy.grid.join("").match(/S/g).length, own.ships]).toEqual([17, []]);
    const cells = enemy.ships.flatMap((ship) => ship.cells);
    game.shoot(0, [["a1", "j10", "a10", "j1"].find((cell) => !cells.includes(cell)), ...cells].join(" "));
    expect(game.view()).toMatchObject({ phase: "ended", winner: 0 });
  });
});

describe("phases", () => {
  function over() {
    const game = battle();
    game.shoot(0, STANDARD_FLEET);
    return game;
  }
  const SET_UP = [
    put("cruiser a1 h"),
    { type: "remove", at: "a1" },
    { type: "shuffle" },
    { type: "begin" },
    { type: "quickStart" },
  ];
  const SHOT = { type: "shoot", at: "f6" };

  it.each([
    [
      "before a friend joins",
      () => battleship({ opponent: "friend" }),
      [...SET_UP, SHOT],
      "Send them the invitation",
    ],
    ["in the set-up", battleship, [SHOT], "Place your ships"],
    ["in the battle", battle, SET_UP, "You can shoot, or resign"],
    ["after the end", over, [...SET_UP, SHOT, { type: "resign" }], "ask for a rematch"],
  ])("says what is possible %s", (_, start, moves, words) => {
    for (const move of moves) expect(start().ask(0, move)).toEqual(refusal("wrong-phase", words));
  });

  it.each([
    ["before a friend joins", () => battleship({ opponent: "friend" }), 0, null, "cancelled"],
    ["in the set-up", battleship, 0, null, "cancelled"],
    ["on turn", battle, 0, 1, "resigned"],
    ["out of turn", battle, 1, 0, "resigned"],
  ])("takes a resignation %s", (_, start, seat, winner, ending) => {
    const game = start();
    game.play(seat, { type: "resign" });
    expect(game.view()).toMatchObject({ phase: "ended", winner, ending });
  });
});

it("keeps each ship's tags through a shuffle", () => {
  const game = battleship({ size: 7 });
  game.play(0, { type: "put", ship: "cruiser", at: "a1", orientation: "horizontal", tags: ["scout"] });
  game.play(0, { type: "shuffle" });
  game.play(0, { type: "shuffle" });
  const tagged = game.view().own.ships.filter(({ tags }) => tags.length > 0);
  expect(tagged).toMatchObject([{ ship: "cruiser", tags: ["scout"] }]);
});
