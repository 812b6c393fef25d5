import { createRandom, formatSquare, LEVELS, viewOf } from "@gridplay/core";
import { expect, it } from "vitest";
import { hintLetter, judgeLetter } from "./coach.ts";
import { chooseLetter } from "./moves.ts";
import { boardOf, builtInVocabulary, newGame, playOut, vocabularyOf } from "./testing.ts";

const builtIn = await builtInVocabulary();
const random = createRandom("vocabulary");

const everydayView = (board, racks) => viewOf({ ...newGame({ board, vocabulary: "everyday" }), racks }, 0);
const nameOf = (move) => move.letter + formatSquare(move);

function wordsScored(level, vocabulary, rack) {
  return [1, 2].flatMap((seed) => {
    const start = newGame({ opponent: level, vocabulary, rack }, String(seed));
    const { end } = playOut(start, builtIn, (view) => chooseLetter(view, level, builtIn, random));
    // Near the end a player may have no other move.
    return end.moves.slice(0, -2).flatMap(({ words }) => words.map(({ word }) => word));
  });
}

it.each([...LEVELS.map((level) => [level, "everyday"]), ["easy", "full"], ["normal", "full"]])(
  "%s scores only its own words under %s",
  (level, vocabulary) => {
    const own = level === "easy" ? builtIn.common : builtIn.everyday;
    const words = wordsScored(level, vocabulary, true);
    expect(words.length).toBeGreaterThan(3);
    expect(words.filter((word) => !own.has(word))).toEqual([]);
  },
);

it("hard scores rare words under full", () => {
  expect(wordsScored("hard", "full", true).some((word) => !builtIn.everyday.has(word))).toBe(true);
});

it.each(LEVELS)("%s passes over a known word that a rare one would outscore by accident", (level) => {
  const view = everydayView(boardOf(".OATEL"), ["BBBBBBB", "IIIIIII"]);
  const vocabulary = vocabularyOf("boat boatel", "boat");
  for (let tries = 0; tries < 20; tries++)
    expect(nameOf(chooseLetter(view, level, vocabulary, random))).not.toBe("B11");
  expect(nameOf(hintLetter(view, vocabulary, random).move)).not.toBe("B11");
});

it.each(LEVELS)("%s scores a rare word when it has no other move", (level) => {
  const view = everydayView([".OATXXXX", ...Array(7).fill("XXXXXXXX")], ["ZZZZZZZ", "IIIIIII"]);
  expect(nameOf(chooseLetter(view, level, vocabularyOf("boat zoat", "boat"), random))).toBe("Z11");
});

it("a review suggests only everyday words, and gives a person their due for a rare one", () => {
  const view = everydayView(boardOf(".OAT"), ["BZUUUUU", "ZIIIIII"]);
  const vocabulary = vocabularyOf("boat zoat", "boat");
  const judge = (play) => judgeLetter(view, { seat: 0, score: 0, words: [], ...play }, vocabulary, random);
  const idle = judge({ letter: "U", x: 8, y: 8 });
  expect(JSON.stringify(idle)).not.toContain("ZOAT");
  expect(
    judge({ letter: "Z", x: 1, y: 1, score: 13, words: [{ word: "ZOAT", direction: "right", score: 13 }] })
      .cost,
  ).toBe(0);
});
