import { expect, it } from "vitest";
import { bagOf, calculateScore, ENGLISH_TILES } from "./tiles.ts";

const TILES = bagOf(ENGLISH_TILES);
const VALUES = "A1 B3 C3 D2 E1 F4 G2 H4 I1 J8 K5 L1 M3 N1 O1 P3 Q10 R1 S1 T1 U1 V4 W4 X8 Y4 Z10";
const COUNTS = "A9 B2 C2 D4 E12 F2 G3 H2 I9 J1 K1 L4 M2 N6 O8 P2 Q1 R6 S4 T6 U4 V2 W2 X1 Y2 Z1";
const table = (figure) =>
  [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => letter + figure(letter)).join(" ");

it("has the value of each of the 26 letters", () => {
  expect(table(calculateScore)).toBe(VALUES);
});

it("adds up a word in any letter case", () => {
  expect(["BOAT", "quiz", "Jazz", ""].map(calculateScore)).toEqual([6, 22, 29, 0]);
});

it("has the 98 English tiles", () => {
  expect(table((letter) => TILES.filter((tile) => tile === letter).length)).toBe(COUNTS);
  expect(TILES).toHaveLength(98);
});
