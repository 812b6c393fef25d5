import { cellNamed, createBattleship, decide, formatCell, replay, unwrap, viewOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import {
  dropShip,
  salvoMarks,
  stillInHand,
  takeFromDock,
  takeFromMap,
  takeNextType,
  toggleMark,
  turnInHand,
  turnOnMap,
} from "./battleship.ts";
import { startSession } from "./testing.ts";

const NAMING = { size: 6, letters: "rows" } as const;
const cell = (name: string) => cellNamed(name, NAMING);
const covered = ({ cells }) => cells.map((part) => formatCell(part, NAMING)).join(" ");

/** A set-up of size 6 with ships such as `cruiser c1 h blue`: a type, its head, `h` or `v`, and any tags. */
function gameWith(...ships: string[]) {
  let state = replay(unwrap(createBattleship({ size: 6 }, { seed: "seed", seeded: false })));
  const ask = (move) => decide(state, 0, move, {});
  const play = (move) => {
    state = replay(unwrap(ask(move)), state);
  };
  for (const [ship, at, way, ...tags] of ships.map((text) => text.split(" ")))
    play({ type: "put", ship, at, orientation: way === "h" ? "horizontal" : "vertical", tags });
  return { ask, play, view: () => viewOf(state, 0) };
}

describe("taking a ship", () => {
  it("gives the longest in the dock, then each other type in turn, the same way up", () => {
    const view = gameWith().view();
    const first = turnInHand(takeFromDock(view));
    const second = takeNextType(view, first);
    const third = takeNextType(view, second);
    expect([first.ship, second.ship, third.ship]).toEqual(["aircraft carrier", "destroyer", "cruiser"]);
    expect(takeNextType(view, third)).toEqual({ ...first, orientation: "vertical" });
  });

  it("gives tags only to the type that was wanted", () => {
    const view = gameWith("cruiser a1 h").view();
    expect(takeFromDock(view, { ship: "destroyer", tags: ["red"] }).tags).toEqual(["red"]);
    expect(takeFromDock(view, { ship: "cruiser", tags: ["red"] })).toMatchObject({ length: 5, tags: [] });
  });

  it("gives nothing from water, or from an empty dock", () => {
    const view = gameWith("carrier a1 h", "cruiser c1 h", "destroyer e1 h").view();
    expect([takeFromMap(view, cell("b1")), takeFromDock(view)]).toEqual([undefined, undefined]);
  });
});

describe("dropping a ship", () => {
  it.each([
    ["horizontal", "b1", "b1 b2 b3 b4 b5", true],
    ["horizontal", "b6", "b2 b3 b4 b5 b6", true],
    ["vertical", "f6", "b6 c6 d6 e6 f6", true],
    ["vertical", "a2", "a2 b2 c2 d2 e2", false],
  ])("%s on %s covers %s", (orientation, at, cells, fits) => {
    const game = gameWith("cruiser c1 h");
    const drop = dropShip(game.view(), takeFromDock(game.view(), { orientation }), cell(at));
    expect([covered(drop), drop.fits, game.ask(drop.move).ok]).toEqual([cells, fits, fits]);
  });

  it("moves a placed ship by its grip, over its own cells, with its tags and its place in the list", () => {
    const game = gameWith("destroyer c2 h blue", "cruiser a1 h");
    const drop = dropShip(game.view(), takeFromMap(game.view(), cell("c4")), cell("c2"));
    expect([covered(drop), drop.fits]).toEqual(["c1 c2 c3", true]);
    game.play(drop.move);
    expect(game.view().own.ships).toMatchObject([{ at: "c1", tags: ["blue"] }, { at: "a1" }]);
  });
});

describe("turning a placed ship", () => {
  it.each([
    [[], "b3 c3 d3", true],
    [["cruiser b3 h"], "c2 d2 e2", true],
    [["cruiser b3 h", "carrier d1 h"], "b3 c3 d3", false],
  ])("beside %j covers %s", (others, cells, fits) => {
    const view = gameWith("destroyer c2 h", ...others).view();
    const drop = turnOnMap(view, takeFromMap(view, cell("c3")));
    expect([covered(drop), drop.fits]).toEqual([cells, fits]);
  });
});

describe("after the view has changed", () => {
  it("holds a ship that has stayed, with the tags that it has now", () => {
    const held = takeFromMap(gameWith("cruiser c1 h").view(), cell("c2"));
    expect(stillInHand(gameWith("cruiser c1 h red").view(), held)).toEqual({ ...held, tags: ["red"] });
  });

  it("takes the dock's next for a ship that has moved, or whose type is all placed", () => {
    const view = gameWith("cruiser a1 h").view();
    const moved = takeFromMap(gameWith("cruiser c1 v").view(), cell("c1"));
    const usedUp = takeFromDock(gameWith().view(), { ship: "cruiser", orientation: "vertical" });
    for (const held of [moved, usedUp])
      expect(stillInHand(view, held)).toEqual(takeFromDock(view, { orientation: "vertical" }));
  });
});

it("refuses a move onto a ship that was placed later in words about the ship in hand", () => {
  const { ask, view } = gameWith("carrier a1 h", "destroyer c1 h");
  const { move } = dropShip(view(), takeFromMap(view(), cell("a1")), cell("c1"));
  expect(ask(move).message).toBe("An aircraft carrier at c1 would overlap your destroyer at c1. Try b1.");
});

async function salvoGame(opponent = "none") {
  const { session } = await startSession({ game: "battleship", rules: "salvo", opponent, seed: 1 });
  return session;
}

const ROW = ["a1", "a2", "a3", "a4", "a5"];

describe("the marks of a salvo", () => {
  it("become a move once every shot has one", async () => {
    const { view } = await salvoGame();
    const { cells } = toggleMark(view, ROW.slice(0, 4), 4);
    expect(salvoMarks(view, ROW.slice(0, 4))).toMatchObject({ shots: 5, move: undefined });
    expect(salvoMarks(view, cells).move).toEqual({ type: "salvo", at: ROW });
  });

  it("can be taken off, and stay when one too many is refused", async () => {
    const { view } = await salvoGame();
    expect(toggleMark(view, ROW, 1)).toEqual({ cells: ["a1", "a3", "a4", "a5"] });
    expect(toggleMark(view, ROW, 50)).toEqual({ cells: ROW, refusal: expect.stringContaining("All 5") });
  });

  it("move, if there is only one", async () => {
    const { view } = await salvoGame();
    expect(toggleMark({ ...view, salvo: 1 }, ["a1"], 1)).toEqual({ cells: ["a2"] });
  });

  it("go one by one as their shots land, and cannot be put there again", async () => {
    const session = await salvoGame();
    const left = [];
    session.subscribe({ onEvent: () => left.push(salvoMarks(session.view, ROW).cells.length) });
    await session.move({ type: "salvo", at: ROW });
    expect(left).toEqual([4, 3, 2, 1, 0]);
    expect(toggleMark(session.view, ROW, 0)).toEqual({
      cells: [],
      refusal: expect.stringContaining("already"),
    });
  });

  it("wait for the player's turn", async () => {
    const view = { ...(await salvoGame()).view, turn: 1 };
    expect(salvoMarks(view, ROW)).toEqual({ cells: [], shots: 0, move: undefined });
    expect(toggleMark(view, [], 0)).toEqual({ cells: [] });
  });
});
