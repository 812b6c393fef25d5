import { expect, it } from "vitest";
import { leavesMoveValid } from "../game.ts";
import { myScrabble, refusal } from "../testing.ts";
import { emptySquares } from "./board.ts";

const UNDO = { type: "undo" };

/** Plays a letter from the middle of the rack, so that the rack's order changes. */
function playOne(game) {
  const { turn, racks, board } = game.state;
  game.play(turn, { type: "place", letter: racks[turn][3], ...emptySquares(board)[0] });
}

it("takes back the last letter at one screen, with its points", () => {
  const game = myScrabble({ board: ["TAO.....", ...Array(7).fill("........")] });
  const before = game.view();
  game.play(0, { type: "place", letter: "B", x: 4, y: 1 });
  const [event] = game.play(1, UNDO);
  expect(event).toEqual({ type: "undone", seat: 1, letters: [{ seat: 0, letter: "B", x: 4, y: 1 }] });
  expect(game.view()).toEqual({ ...before, undone: true });
  expect(leavesMoveValid(event, 0)).toBe(false);
});

it("takes back one's own letter and the computer's reply, again and again, to the very same racks", () => {
  const game = myScrabble({ opponent: "hard" });
  const views = [0, 1, 2].map(() => {
    const view = game.view();
    playOne(game);
    playOne(game);
    return view;
  });
  for (const view of views.reverse()) {
    game.play(0, UNDO);
    expect(game.view()).toEqual({ ...view, undone: true });
  }
  expect(game.ask(0, UNDO)).toEqual(refusal("no-undo", "no letter to take back"));
});

it("is refused against a friend, and after the end", () => {
  const friendly = myScrabble({ opponent: "friend", rack: true }).joined();
  playOne(friendly);
  expect(friendly.ask(0, UNDO)).toEqual(refusal("no-undo", "against a friend"));
  const over = myScrabble({ rack: true });
  playOne(over);
  over.play(1, { type: "quit" });
  expect(over.ask(0, UNDO)).toEqual(refusal("wrong-phase", "The game is over"));
});
