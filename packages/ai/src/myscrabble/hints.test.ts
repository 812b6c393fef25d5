import { advanceView, createRandom, formatSquare, hintedLetters } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { coachTurn } from "./coach.ts";
import { hintLetters } from "./hints.ts";
import { canWait } from "./merits.ts";
import { after } from "./situation.ts";
import { boardOf, doubleViewAt, viewAt, vocabularyOf } from "./testing.ts";
import { knownWords } from "./vocabulary.ts";

const WORDS = vocabularyOf("boat coat quiz maze zoat slut", "boat coat quiz maze slut");

const hintAt = (view, vocabulary = WORDS) => hintLetters(view, vocabulary, createRandom("hint"));
const namesOf = (plays) => plays.map((play) => play.letter + formatSquare(play)).join(" ");

describe("a hint", () => {
  it("gives the best move with its words", () => {
    expect(hintAt(viewAt(boardOf(".OAT", "", ".AZE"), ["BMUUUUU", "IIIIIII"]))).toEqual({
      game: "myscrabble",
      move: { type: "place", letter: "M", x: 1, y: 3 },
      score: 15,
      words: [{ word: "MAZE", direction: "right", score: 15 }],
      reason: "",
    });
  });

  it("gives both letters of a turn in their order, and then the one that is left", () => {
    const view = doubleViewAt(boardOf("..AT"), ["BOUUUUU", "IIIIIII"]);
    const [first, second] = hintedLetters(hintAt(view));
    expect(namesOf([first, second])).toBe("O21 B11");
    expect(hintedLetters(hintAt(advanceView(view, { type: "placed", seat: 0, ...first })))).toEqual([second]);
  });

  it("calls no word rare in another language", () => {
    const view = viewAt(boardOf(".OAT"), ["BZUUUUU", "IIIIIII"]);
    expect(hintAt({ ...view, wordList: { ...view.wordList, language: "fr" } }).reason).toBe(
      "With a word that hints do not know you could score 13.",
    );
  });

  it("takes an everyday word that cannot be had without a rare one, and the coach names it afterwards", () => {
    const words = vocabularyOf("boat bize obex", "boat");
    expect(hintAt(viewAt(boardOf(".OAT", "I", "Z", "E"), ["BUUUUUU", "IIIIIII"]), words).move).toMatchObject({
      letter: "B",
      x: 1,
      y: 1,
    });
    const view = doubleViewAt(boardOf("..AT", ".B", ".E", ".X"), ["BOUUUUU", "IIIIIII"]);
    expect(namesOf(hintedLetters(hintAt(view, words)))).toBe("O21 B11");
    const idle = (seat, letter, x, drawn) => ({
      type: "placed",
      seat,
      letter,
      x,
      y: 7,
      score: 0,
      words: [],
      drawn,
    });
    const later = [idle(0, "U", 1), idle(0, "U", 3, "UU"), idle(1, "I", 5), idle(1, "I", 7, "II")].reduce(
      advanceView,
      view,
    );
    expect(namesOf(coachTurn(later, words).missed)).toBe("O21 B11");
  });

  it.each([
    [
      [".UIZ"],
      "EEEEEEE",
      "QAAAAAA",
      "No word is within reach this turn. It takes the square where the other side could start QUIZ, worth 22.",
    ],
    [
      [".OAT", "", ".UIZ"],
      "BEEEEEE",
      "QAAAAAA",
      "BOAT would score 6, but that leaves QUIZ to the other side, for 22.",
    ],
    [
      [".OAT"],
      "ZUUUUUU",
      "IIIIIII",
      "Hints keep to everyday words; with a rare one you could score 13. This opens no better move for the other side.",
    ],
    [[".OAT"], "BZUUUUU", "IIIIIII", "With a rare word you could score 13."],
    [
      [".LUT"],
      "SSSSSSS",
      "IIIIIII",
      "No word that a hint would suggest is within reach. This opens no better move for the other side.",
    ],
  ])("for one letter on %j from %s against %s says why", (rows, own, others, reason) => {
    expect(hintAt(viewAt(boardOf(...rows), [own, others])).reason).toBe(reason);
  });

  it.each([
    [["..AT"], "BOUUUUU", "IIIIIII", /^The O prepares the word that the B starts\.$/],
    [
      [".OAT"],
      "BUUUUUU",
      "IIIIIII",
      /^The U is a spare letter, and opens no better move for the other side\.$/,
    ],
    [[".OAT", "", ".OA"], "BBBTTUU", "IIIIIII", /^It sets up BOAT, which the other side cannot start\.$/],
    [
      [".OAT", "", "..IZ"],
      "BEEEEEE",
      "QUAAAAA",
      /^It takes a square that the other side needs for QUIZ, worth 22\.$/,
    ],
    [
      ["..AT", "", "..IZ"],
      "BOEEEEE",
      "QUAAAAA",
      /^BOAT would score 6, but that leaves QUIZ to the other side, for 22\./,
    ],
  ])("for two letters on %j from %s against %s says why", (rows, own, others, reason) => {
    expect(hintAt(doubleViewAt(boardOf(...rows), [own, others])).reason).toMatch(reason);
  });

  it.each([
    ["IIIIIII", "U", true],
    ["BIIIIII", "U", false],
    ["IIIIIII", "B", false],
  ])("knows whether BOAT can wait, against %s and after an idle %s", (others, letter, expected) => {
    const view = viewAt(boardOf(".OAT"), ["BUUUUUU", others]);
    const idle = { seat: 0, letter, x: 8, y: 8, score: 0, words: [] };
    const boat = [{ words: [{ word: "BOAT" }] }];
    expect(canWait(boat, after(view, [idle]), knownWords(WORDS, "everyday"))).toBe(expected);
  });

  it("in a puzzle tells what a letter prepares, and why it waits", () => {
    const puzzle = (rack, ...rows) => ({ ...viewAt(boardOf(...rows), [rack, ""]), puzzle: { par: 0 } });
    expect(hintAt(puzzle("BO", "..AT")).reason).toBe(
      "No word is within reach this turn. It prepares BOAT for later.",
    );
    expect(hintAt(puzzle("BS", ".OAT"), vocabularyOf("boat boats")).reason).toBe(
      "BOAT would score 6 at once, but this way leads to a total of 7. It prepares BOATS for later.",
    );
  });
});
