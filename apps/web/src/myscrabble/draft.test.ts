import { EMPTY_BOARD, ENGLISH_TILES, formatSquare, withLetter } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { chooseLetter, chooseSquare, usesOfRack } from "./draft.ts";

const RACK = "BOOTSEA";
const board = withLetter(EMPTY_BOARD, { x: 8, y: 8 }, "Q");

/** The draft after some taps, on letters and on squares. */
function after(taps, lettersLeft = 2) {
  const table = { tiles: ENGLISH_TILES, board, racks: [RACK, RACK], seat: 0, lettersLeft };
  const tap = (draft, [first, second]) =>
    second ? chooseSquare(table, draft, { x: +first, y: +second }) : chooseLetter(table, draft, first);
  return taps.split(" ").reduce(tap, { laid: [] });
}

const laidBy = (taps, lettersLeft) =>
  after(taps, lettersLeft)
    .laid.map((laid) => laid.letter + formatSquare(laid))
    .join(" ");

describe("putting a turn together", () => {
  it.each([
    ["takes a letter and its square in either order", "B 11 21 O", "B11 O21"],
    ["lets a choice be changed before it is laid", "T B 11 55 21 O", "B11 O21"],
    ["moves the last letter of a complete turn", "B 11 O 21 31", "B11 O31"],
    ["replaces the last letter of a complete turn", "B 11 O 21 E", "B11 E21"],
    ["picks a letter up", "B 11 O 21 11", "O21"],
    ["puts it down elsewhere", "B 11 O 21 11 55", "O21 B55"],
    ["puts another in its place", "B 11 O 21 11 T", "O21 T11"],
    ["lets two letters change places", "B 11 O 21 11 21", "B21 O11"],
  ])("%s", (_, taps, laid) => {
    expect(laidBy(taps)).toBe(laid);
  });

  it("moves and replaces the only letter of a turn", () => {
    expect(laidBy("B 11 21 T", 1)).toBe("T21");
  });

  it("refuses a full square, and a letter that is not on the rack", () => {
    expect(() => after("88")).toThrow("already holds Q");
    expect(() => after("Z")).toThrow("not on your rack");
  });

  it("uses the very tile that was tapped, of two that are alike", () => {
    const laid = { letter: "O", x: 1, y: 1 };
    expect(usesOfRack(RACK, after("O 11"), [2]).slice(1, 3)).toEqual([undefined, laid]);
    expect(usesOfRack(RACK, after("O 11 O"), [1, 2]).slice(1, 3)).toEqual(["held", laid]);
  });
});
