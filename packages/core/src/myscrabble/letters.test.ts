import { describe, expect, it } from "vitest";
import { applyEvent } from "../game.ts";
import { boardOf, myScrabble, refusal, wordListOf } from "../testing.ts";
import { verifyEvent } from "../verify.ts";
import { emptySquares, parseBoard } from "./board.ts";
import { parseLetter, spell } from "./letters.ts";
import { A_TO_Z, isVowel } from "./tiles.ts";

const SPANISH = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ";
const TURKISH = "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ";
const GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";
const RUSSIAN = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";

/** Three of each letter, and the rest of the 98 of the first. A letter's value is the last digit of its place, plus one. */
const tilesOf = (alphabet) =>
  [...alphabet].map((letter, at) => ({
    letter,
    count: at === 0 ? 101 - 3 * alphabet.length : 3,
    value: (at % 10) + 1,
  }));

function verify(events) {
  let [state, due] = [undefined, []];
  for (const event of events) [due, state] = [verifyEvent(state, due, event), applyEvent(state, event)];
}

it.each([
  ["añoró", SPANISH, "AÑORO"],
  ["an\u0303os", SPANISH, "AÑOS"],
  ["años", A_TO_Z, "ANOS"],
  ["Straße", `${A_TO_Z}ÄÖÜ`, "STRASSE"],
  ["GRÖẞE", `${A_TO_Z}ÄÖÜ`, "GRÖSSE"],
  ["cœur", A_TO_Z, "COEUR"],
  ["ĳzer", A_TO_Z, "IJZER"],
  ["ılık", TURKISH, "ILIK"],
  ["millî", TURKISH, "MİLLİ"],
  ["λόγος", GREEK, "ΛΟΓΟΣ"],
  ["πρωτεΐνη", GREEK, "ΠΡΩΤΕΙΝΗ"],
  ["ёлочкой", RUSSIAN, "ЕЛОЧКОЙ"],
])("spells %s in %s as %s", (word, alphabet, spelled) => {
  expect(spell(word, alphabet)).toBe(spelled);
});

it.each([
  ["ñ", SPANISH, "Ñ"],
  ["N\u0303", SPANISH, "Ñ"],
  ["i", TURKISH, "İ"],
  ["ı", TURKISH, "I"],
  ["ς", GREEK, "Σ"],
  ["и\u0306", RUSSIAN, "Й"],
])("reads the letter %s of %s", (typed, alphabet, value) => {
  expect(parseLetter(typed, tilesOf(alphabet))).toEqual({ ok: true, value });
});

it.each([
  ["á", SPANISH, "Play it as A."],
  ["ß", SPANISH, "Play it as S and S."],
  ["ж", SPANISH, "Give one letter, A to Z or Ñ."],
  ["b", GREEK, "Give one letter, Α Β Γ"],
  ["", SPANISH, "is not a letter."],
  ["ab", SPANISH, "is not a letter."],
])("refuses %j in %s", (typed, alphabet, words) => {
  expect(parseLetter(typed, tilesOf(alphabet))).toEqual(refusal("bad-letter", words));
});

it("knows the vowels of other alphabets", () => {
  expect([..."ÄÑØŁİΩΨЙЇЬЯ"].filter(isVowel).join("")).toBe("ÄØİΩЇЯ");
});

it("reads a board in the game's own letters", () => {
  expect(parseBoard(boardOf("kış", "iş"), tilesOf(TURKISH)).value).toEqual(boardOf("KIŞ", "İŞ"));
  expect(parseBoard(boardOf("", "MÜDE"), tilesOf(SPANISH))).toEqual(refusal("bad-settings", "A to Z or Ñ"));
});

describe("a game with other tiles", () => {
  const russian = wordListOf(["МОРЕ", "РЫБА", "ВЕТЕР"], tilesOf(RUSSIAN), "ru");

  it("scores with their values, and tells them in its view", () => {
    const game = myScrabble({ board: boardOf(".ОРЕ") }, "seed", russian);
    const [placed] = game.play(0, { type: "place", letter: "м", x: 1, y: 1 });
    expect(placed).toMatchObject({ letter: "М", score: 3 + 5 + 7 + 6 });
    expect(game.view()).toMatchObject({ tiles: russian.tiles, wordList: { language: "ru" } });
  });

  it("is dealt and drawn from them to its end, and passes the check of a save", () => {
    const game = myScrabble({ rules: "double" }, "seed", russian);
    while (game.state.phase !== "ended") {
      const { turn, racks, board } = game.view();
      game.play(turn, { type: "place", letter: racks[turn][0], ...emptySquares(board)[0] });
    }
    expect(game.state.board.join("")).toMatch(/^[А-Я]{64}$/);
    verify(game.events);
  });

  it.each([
    ["a letter that is no tile", { board: boardOf("ABCDEFGH", "IJ") }],
    ["a bag of another size", { tiles: russian.tiles.map((tile) => ({ ...tile, count: 9 })) }],
    ["a letter twice", { tiles: [...russian.tiles, { letter: "А", count: 0, value: 10 }] }],
    ["a puzzle's words", { wordList: { id: "id", name: "name", words: [] } }],
  ])("is damaged if it begins with %s", (_, change) => {
    const [created] = myScrabble({}, "seed", russian).events;
    expect(() => verify([{ ...created, ...change }])).toThrow("No new game");
  });
});
