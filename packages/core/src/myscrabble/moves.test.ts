import { describe, expect, it } from "vitest";
import { boardOf, myScrabble, refusal } from "../testing.ts";
import { emptySquares } from "./board.ts";
import { createMyScrabble, undrawnTiles } from "./state.ts";
import { bagOf, ENGLISH_TILES } from "./tiles.ts";

const place = (letter, x, y) => ({ type: "place", letter, x, y });
const QUIT = { type: "quit" };
const board = boardOf("TAO", "TAO");

describe("settings", () => {
  it("start two people at one screen without racks", () => {
    const view = myScrabble().view();
    expect(view).toMatchObject({
      phase: "playing",
      turn: 0,
      scores: [0, 0],
      wordList: { name: "test words" },
    });
    expect(view.settings).toMatchObject({
      opponent: "hotseat",
      names: ["Player 1", "Player 2"],
      board: null,
    });
    expect(view).not.toHaveProperty("racks");
  });

  it.each([
    [{ opponent: "friend" }, false],
    [{ opponent: "easy" }, true],
    [{ opponent: "expert", rack: false }, false],
    [{ rack: true }, true],
  ])("%j have racks: %s", (options, rack) => {
    const view = myScrabble(options).view();
    expect([view.settings.rack, "racks" in view]).toEqual([rack, rack]);
  });

  it("take no seed against a friend", () => {
    expect(createMyScrabble({ opponent: "friend" }, { seed: "7", seeded: true }, {})).toEqual(
      refusal("bad-settings", "seed"),
    );
  });
});

describe("a turn", () => {
  it("puts any letter at its column and row, scores it, and passes", () => {
    const game = myScrabble({ board });
    game.play(0, place("b", 4, 1));
    game.play(1, place("q", 4, 7));
    expect(game.view()).toMatchObject({
      turn: 0,
      scores: [6, 0],
      board: boardOf("TAOB", "TAO", "", "", "", "", "...Q"),
    });
  });

  it.each([
    [0, place("B", 1, 1), "square-taken", "Square 11 already holds T"],
    [0, place("B", 0, 9), "bad-square", "each 1 to 8"],
    [0, place("é", 4, 1), "bad-letter", "Play it as E"],
    [0, place("ab", 4, 1), "bad-letter", "A to Z"],
    [0, place("", 4, 1), "bad-letter", "A to Z"],
    [1, place("B", 4, 1), "not-your-turn", "Player 1's turn"],
    [0, { type: "resign" }, "wrong-game", "place a letter or quit"],
  ])("refuses seat %i's move %j", (seat, move, code, words) => {
    expect(myScrabble({ board }).ask(seat, move)).toEqual(refusal(code, words));
  });

  it("waits for a friend to join", () => {
    expect(myScrabble({ opponent: "friend", board }).ask(0, place("B", 4, 1))).toEqual(
      refusal("wrong-phase", "not joined"),
    );
  });
});

describe("the end", () => {
  it.each([
    ["X", "X", null],
    ["B", "B", null],
    ["B", "X", 0],
    ["X", "B", 1],
  ])("comes with the last square: after %s and %s the winner is %s", (first, last, winner) => {
    const game = myScrabble({ board: ["TAO.XXXX", "TAO.XXXX", ...Array(6).fill("XXXXXXXX")] });
    game.play(0, place(first, 4, 1));
    expect(game.play(1, place(last, 4, 2))).toMatchObject([{ type: "placed" }, { type: "ended", winner }]);
    expect(game.view()).toMatchObject({ phase: "ended", ending: "finished", turn: null });
    expect(game.ask(0, QUIT)).toEqual(refusal("wrong-phase", "over"));
  });

  it.each([0, 1])("gives the win to the higher score when seat %i quits", (seat) => {
    const game = myScrabble({ board });
    game.play(0, place("B", 4, 1));
    game.play(seat, QUIT);
    expect(game.view()).toMatchObject({ phase: "ended", winner: 0 });
  });

  it("is a draw when someone quits at equal scores", () => {
    expect(myScrabble().play(0, QUIT).at(-1)).toEqual({ type: "ended", winner: null });
  });
});

describe("racks", () => {
  it("are face up, and hold the only letters that may be played", () => {
    const game = myScrabble({ rack: true, board });
    const { racks } = game.view(0);
    expect(game.view(1).racks).toEqual(racks);
    const absent = bagOf(ENGLISH_TILES).find((tile) => !racks[0].includes(tile));
    expect(game.ask(0, place(absent, 4, 1))).toEqual(refusal("not-on-rack", [...racks[0]].join(" ")));
  });

  it("stay at seven letters from one set of tiles, until even an empty board is full", () => {
    const game = myScrabble({ rack: true, board: boardOf() });
    const drawn = [...game.view().racks.join("")];
    for (const { x, y } of emptySquares(boardOf())) {
      const { turn, racks } = game.view();
      expect(racks.map((rack) => rack.length)).toEqual([7, 7]);
      expect([...drawn, ...undrawnTiles(game.view())].sort()).toEqual(bagOf(ENGLISH_TILES));
      drawn.push(game.play(turn, place(racks[turn][3], x, y))[0].drawn);
    }
    expect(game.view().phase).toBe("ended");
  });
});

describe("quitting against a friend, while ahead", () => {
  function ahead() {
    const game = myScrabble({
      opponent: "friend",
      board: ["TAO.....", ...Array(7).fill("........")],
    }).joined();
    game.play(0, { type: "place", letter: "B", x: 4, y: 1 });
    return game;
  }

  it("is a loss on the friend's turn", () => {
    const game = ahead();
    game.play(0, { type: "quit" });
    expect(game.view(1)).toMatchObject({ winner: 1, scores: [6, 0], ending: "resigned", resignedBy: 0 });
  });

  it("is a win on one's own turn", () => {
    const game = ahead();
    game.play(1, { type: "place", letter: "E", x: 8, y: 8 });
    game.play(0, { type: "quit" });
    expect(game.view(1)).toMatchObject({ winner: 0, resignedBy: 0 });
  });
});
