import { expect, it } from "vitest";
import { join } from "./common/moves.ts";
import { tellApart } from "./players.ts";
import { myScrabble } from "./testing.ts";

const LONG = "x".repeat(28);

it.each([
  [
    ["Ann", "Bo"],
    ["Ann", "Bo"],
  ],
  [
    ["Ann", "Ann"],
    ["Ann", "Ann (2)"],
  ],
  [
    ["Ann", "a\u200bNN"],
    ["Ann", "a\u200bNN (2)"],
  ],
  [
    ["\u200b", "\u3164"],
    ["Player 1", "Player 2"],
  ],
  [
    ["Player 2", "\u2800"],
    ["Player 2", "Player 2 (2)"],
  ],
  [
    [`${LONG} (2)`, `${LONG} (2)`],
    [`${LONG} (2)`, `${LONG} (3)`],
  ],
])("shows %j as %j", (names, shown) => {
  expect(tellApart(names)).toEqual(shown);
});

it("tells the players apart from the start, and when a friend joins", () => {
  expect(myScrabble({ names: ["Ann", "Ann"] }).view().names).toEqual(["Ann", "Ann (2)"]);
  const game = myScrabble({ opponent: "friend", names: ["Ann"] });
  game.add(join(game.state, "ann"));
  expect(game.view().names).toEqual(["Ann", "ann (2)"]);
});
