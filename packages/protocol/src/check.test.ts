import { moveSchema, newGameSchema } from "@gridplay/core";
import { expect, it } from "vitest";
import { check } from "./check.ts";

it.each([
  [null, "The request must be an object."],
  [{}, "game must be battleship or myscrabble."],
  [{ game: "batleship" }, "Did you mean battleship?"],
  [{ game: "battleship", size: "8" }, "size must be 6, 7, 8, 9 or 10. Write it without quotes."],
  [{ game: "battleship", name: "Ann" }, 'has no field "name". Did you mean names?'],
  [{ game: "battleship", oponent: "easy" }, 'has no field "oponent". Did you mean opponent?'],
  [{ game: "battleship", open: "yes" }, "open must be true or false."],
  [{ game: "myscrabble", names: ["a", "b", "c"] }, "names must have at most 2 items."],
  [{ game: "myscrabble", seed: 1.5 }, "seed must be a whole number or a text."],
  [{ game: "myscrabble", seed: "x".repeat(101) }, "seed must have at most 100 characters."],
])("says what is wrong with the new game %j", (request, message) => {
  expect(() => check(newGameSchema, request)).toThrow(message);
});

it.each([
  [{ type: "shoot" }, "at is missing: it must be a text in quotes."],
  [{ type: "shoot", cell: "a1" }, 'has no field "cell". Its fields are type and at.'],
  [{ type: "place", letter: "B", x: 1.5, y: 1 }, "x must be a whole number."],
  [{ type: "arrange", ships: [{ ship: "cruiser", at: "a1" }] }, "ships.0.orientation is missing"],
])("says what is wrong with the move %j", (request, message) => {
  expect(() => check(moveSchema, request)).toThrow(message);
});
