import { createRandom, emptySquares, isMidTurn, scoreTurn, totalScore } from "@gridplay/core";
import { isRude } from "@gridplay/dictionary";
import { describe, expect, it } from "vitest";
import { coachTurn } from "./coach.ts";
import { chooseLetters } from "./moves.ts";
import {
  boardOf,
  builtInVocabulary,
  doubleViewAt,
  newGame,
  playOut,
  viewAt,
  vocabularyOf,
  wideVocabulary,
} from "./testing.ts";
import { wordsOf } from "./turns.ts";

const builtIn = await builtInVocabulary();

describe("the coach", () => {
  /** Every way to play what is left of a turn, by the rules alone. */
  function everyTurn(view, { words }) {
    const letters = emptySquares(view.board).flatMap((square) =>
      [...new Set(view.racks[view.seat])].map((letter) => ({ ...square, letter })),
    );
    const turns = letters.flatMap((first) =>
      view.lettersLeft === 1 ? [[first]] : letters.map((second) => [first, second]),
    );
    return turns.map((turn) => scoreTurn(view, turn, words).value).filter(Boolean);
  }

  it.each([
    ["original", "English", builtIn],
    ["double", "English", builtIn],
    ["double", "52 letters", wideVocabulary(builtIn)],
  ])(
    "agrees with a trial of every turn under %s rules, in %s",
    { timeout: 60_000 },
    (rules, _, vocabulary) => {
      const isEveryday = (word) => vocabulary.everyday.has(word) && !isRude(word);
      const random = createRandom("coach");
      const start = newGame({ rules, rack: true, vocabulary: "full" }, "test", vocabulary.tiles);
      const { turns } = playOut(start, vocabulary, (view) => chooseLetters(view, "easy", vocabulary, random));
      const late = turns
        .slice(-15)
        .map(({ view }) => ({ view, ...coachTurn(view, vocabulary), all: everyTurn(view, vocabulary) }));
      for (const { wordsWithinReach, all } of late)
        expect(wordsWithinReach).toBe(wordsOf(all.flat()).filter(isEveryday).length);

      const starts = late.filter(({ view }) => !isMidTurn(view));
      starts.slice(2).forEach(({ view, missed }, index) => {
        const { view: then, all } = starts[index];
        const most = Math.max(...all.filter((turn) => wordsOf(turn).every(isEveryday)).map(totalScore));
        const scored = view.scores[view.seat] - then.scores[view.seat];
        expect(totalScore(missed)).toBe(most > scored ? most : 0);
      });
      expect(starts.some(({ missed }) => missed.length > 0)).toBe(true);
    },
  );

  it("counts a word once, and none that is rare, rude, or outscored by a longer one", () => {
    const vocabulary = vocabularyOf("boat coat zoat slut maze mazer", "boat coat slut maze");
    const view = viewAt(boardOf(".OAT", "", ".OAT", "", ".LUT", "", ".AZER"));
    expect(coachTurn(view, vocabulary)).toEqual({ wordsWithinReach: 2, missed: [] });
  });

  it("counts no word that the spare letter would have to spoil", () => {
    const view = doubleViewAt([".OAT.XXX", ...Array(6).fill("XXXXXXXX"), "XXXXXXX."], ["BSSSSSS", "IIIIIII"]);
    expect(coachTurn(view, vocabularyOf("boat boats", "boat")).wordsWithinReach).toBe(0);
  });
});
