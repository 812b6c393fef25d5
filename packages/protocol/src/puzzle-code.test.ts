import { createMyScrabble, ENGLISH_TILES, LONGEST_PUZZLE_CODE, unwrap } from "@gridplay/core";
import { expect, it } from "vitest";
import { readLink } from "./links.ts";
import { formatPuzzleCode, readPuzzleCode } from "./puzzle-code.ts";
import { readHistory } from "./saves.ts";

const rowsOf = (...rows) => Array.from({ length: 8 }, (_, row) => (rows[row] ?? "").padEnd(8, "."));
const PUZZLE = {
  name: "Море",
  language: "ru",
  tiles: [..."АБЕМОРЫ"].map((letter, at) => ({ letter, count: 14, value: at + 1 })),
  board: rowsOf(".ОРЕ", ".ЫБА"),
  rack: "ААЕМООР",
  line: [
    { letter: "М", x: 1, y: 1 },
    { letter: "Р", x: 1, y: 2 },
  ],
  words: [{ word: "МОРЕ", meaning: "sea" }, { word: "РЫБА" }],
};
const CODE = formatPuzzleCode(PUZZLE);

/** Reads a code, and checks that the game which it begins can be saved and opened. */
function begin(code) {
  const puzzle = readPuzzleCode(code);
  const origin = { seed: "seed", seeded: false, attempt: { puzzle, firstTry: false } };
  const none = { id: "", name: "", language: "en", tiles: ENGLISH_TILES };
  const [event] = unwrap(createMyScrabble({ puzzle: code }, origin, none));
  return readHistory("The game", [{ time: 1, event }]).state;
}

it("opens a link that was handed out", () => {
  const { kind, code } = readLink(
    "https://school.example/games/index.html#puzzle-WzEsItCc0L7RgNC1IiwicnUiLCLQkNCR0JXQnNCe0KDQqyIsWzEsMiwzLDQsNSw2LDddLCIu0J7QoNCVLi4uLi7Qq9CR0JAuLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uIiwi0JDQkNCV0JzQntCe0KAiLCLQnDEx0KAxMiIsW1si0JzQntCg0JUiLCJzZWEiXSxbItCg0KvQkdCQIiwiIl1dXQc502",
  );
  expect([kind, code]).toEqual(["puzzle", CODE]);
  expect(begin(code)).toMatchObject({
    board: PUZZLE.board,
    racks: [PUZZLE.rack, ""],
    wordList: { name: "Море", language: "ru", words: PUZZLE.words },
    puzzle: { par: 4 + 5 + 6 + 3 + (6 + 7 + 2 + 1), code },
  });
});

it("takes orders for a terminal out of a name and a meaning", () => {
  const words = [{ word: "МОРЕ", meaning: "<b>\u001b[2Jsea\u202e" }];
  expect(begin(formatPuzzleCode({ ...PUZZLE, name: "A\u0007\nB", words })).wordList).toMatchObject({
    name: "A B",
    words: [{ meaning: "<b>[2Jsea" }],
  });
});

it.each([
  ["a letter that is no tile", { rack: "ААЕМООZ" }],
  ["a word of other letters", { words: [{ word: "BOAT" }] }],
  ["a line that is not on the rack", { line: [{ letter: "Б", x: 1, y: 1 }] }],
  ["a line onto a full square", { line: [{ letter: "М", x: 2, y: 1 }] }],
  ["a line that scores nothing", { line: [{ letter: "М", x: 8, y: 8 }] }],
  ["no room for the rack", { board: [".ОРЕАААА", ".ЫБААААА", ...Array(6).fill("АААААААА")] }],
  ["a tile worth 11", { tiles: PUZZLE.tiles.map((tile) => ({ ...tile, value: 11 })) }],
  ["a meaning without end", { words: [{ word: "МОРЕ", meaning: "sea ".repeat(40) }] }],
])("refuses a code with %s", (_, change) => {
  expect(() => readPuzzleCode(formatPuzzleCode({ ...PUZZLE, ...change }))).toThrow("has been changed");
});

it("refuses a code that is cut off anywhere, or too long", () => {
  for (let length = 0; length < CODE.length; length++)
    expect(() => readPuzzleCode(CODE.slice(0, length))).toThrow("cut off");
  expect(() => readPuzzleCode(CODE.padEnd(LONGEST_PUZZLE_CODE + 1, "A"))).toThrow("longer than any");
});

it("refuses a code with any one character changed", () => {
  for (let at = 0; at < CODE.length; at++) {
    const changed = CODE.slice(0, at) + (CODE[at] === "a" ? "b" : "a") + CODE.slice(at + 1);
    expect(() => readPuzzleCode(changed)).toThrow("has been changed");
  }
});
