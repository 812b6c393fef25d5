import { describe, expect, it } from "vitest";
import { mustAct, unrankedReasons } from "../game.ts";
import { battle, battleship, myScrabble, refusal } from "../testing.ts";
import { allowHint, join } from "./moves.ts";
import { settleNames } from "./settings.ts";

const REMATCH = { type: "rematch" };

function resigned(game) {
  game.play(0, { type: "resign" });
  return game;
}

describe("names", () => {
  it.each([
    ["hotseat", [], ["Player 1", "Player 2"]],
    ["hard", [" Ann "], ["Ann", "Computer"]],
    ["none", [], ["Player 1", "Target"]],
    ["friend", ["Ann", "Bob"], ["Ann", "Bob"]],
  ])("are settled against %s from %j", (opponent, given, names) => {
    expect(settleNames(given, opponent).value).toEqual(names);
  });

  it("are two at most, and never empty", () => {
    expect(settleNames([..."abc"], "hotseat")).toEqual(refusal("bad-settings", "3 names"));
    expect(settleNames(["Ann", " "], "hotseat")).toEqual(refusal("bad-name"));
  });
});

it("seats a friend once, under their own name", () => {
  const game = myScrabble({ opponent: "friend" });
  game.add(join(game.state, "Bob"));
  const names = ["Player 1", "Bob"];
  expect(game.view()).toMatchObject({ phase: "playing", turn: 0, names, settings: { names } });
  expect(join(game.state, "Eve")).toEqual(refusal("wrong-phase"));
});

it.each([
  ["battleship", battleship, { type: "shuffle" }, { type: "resign" }],
  ["myscrabble", myScrabble, { type: "undo" }, { type: "quit" }],
])("can only call %s off until the friend has joined", (_, create, move, giveUp) => {
  const game = create({ opponent: "friend" });
  expect(game.ask(0, move)).toEqual(refusal("wrong-phase", "has not joined yet"));
  game.play(0, giveUp);
  expect(game.view()).toMatchObject({ phase: "ended", ending: "cancelled", winner: null });
});

it.each([
  ["friend", "a friend as the opponent"],
  ["hotseat", "a person as the opponent"],
])("says alike in both games why one against %s is unranked", (opponent, reason) => {
  for (const create of [battleship, myScrabble])
    expect(unrankedReasons(create({ opponent }).view())).toEqual([reason]);
});

describe("a hint", () => {
  it("is noted the first time only", () => {
    const game = battle();
    expect(game.add(allowHint(game.state, 0))).toEqual([{ type: "hinted", seat: 0 }]);
    expect(game.add(allowHint(game.state, 0))).toEqual([]);
  });

  it.each([
    ["against a friend", battle({ opponent: "friend" }), 0, "no-hints"],
    ["in the set-up", battleship(), 0, "wrong-phase"],
    ["after the end", resigned(battle()), 0, "wrong-phase"],
    ["out of turn", battle(), 1, "not-your-turn"],
  ])("is refused %s", (_, game, seat, code) => {
    expect(allowHint(game.state, seat)).toEqual(refusal(code));
  });
});

describe("a rematch", () => {
  it("comes only after the end, and then at once against the computer", () => {
    expect(battle().ask(0, REMATCH)).toEqual(refusal("wrong-phase"));
    const game = resigned(battle());
    game.play(0, REMATCH);
    expect(game.view().rematch).toEqual({ offeredBy: 0, id: "next" });
    expect(game.ask(0, REMATCH)).toEqual(refusal("rematch-started", "next"));
  });

  it("needs both friends", () => {
    const game = resigned(battle({ opponent: "friend" }));
    expect(game.play(1, REMATCH)).toEqual([{ type: "rematchOffered", seat: 1 }]);
    expect(game.ask(1, REMATCH)).toEqual(refusal("rematch-pending", "Wait for Player 1"));
    expect(game.play(0, REMATCH).at(-1)).toEqual({ type: "rematchStarted", id: "next" });
  });

  it("is not on offer for a friend's game that was called off", () => {
    expect(resigned(battleship({ opponent: "friend" })).ask(0, REMATCH)).toEqual(
      refusal("wrong-phase", "called off"),
    );
  });
});

it("waits for each seat that has a fleet to place or a turn to take", () => {
  const game = battleship({ opponent: "friend" });
  const waitedFor = () => [0, 1].filter((seat) => mustAct(game.view(seat)));
  expect(waitedFor()).toEqual([]);
  game.joined();
  expect(waitedFor()).toEqual([0, 1]);
  game.play(0, { type: "quickStart" });
  expect(waitedFor()).toEqual([1]);
  game.play(1, { type: "quickStart" });
  expect(waitedFor()).toEqual([0]);
  game.play(1, { type: "resign" });
  expect(waitedFor()).toEqual([]);
});
