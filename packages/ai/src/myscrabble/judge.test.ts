import { createRandom, totalScore, undrawnTiles, wordsFrom } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { hintLetters } from "./hints.ts";
import { judgeLetter } from "./judge.ts";
import { boardOf, builtInVocabulary, LATE_BOARD, newGame, playOut, viewAt, vocabularyOf } from "./testing.ts";

const vocabulary = await builtInVocabulary();
const WORDS = vocabularyOf("boat coat quiz maze");

function judge(view, letter, x, y) {
  const words = wordsFrom(view.board, { x, y }, letter, WORDS.words);
  const play = { seat: view.seat, letter, x, y, score: totalScore(words), words };
  return judgeLetter(view, play, WORDS, createRandom("judge"));
}

describe("a hint", () => {
  it("gives the best move with its words", () => {
    const view = viewAt(boardOf(".OAT", "", ".AZE"), ["BMUUUUU", "IIIIIII"]);
    expect(hintLetters(view, WORDS, createRandom("hint"))).toEqual({
      game: "myscrabble",
      move: { type: "place", letter: "M", x: 1, y: 3 },
      score: 15,
      words: [{ word: "MAZE", direction: "right", score: 15 }],
      reason: "",
    });
  });

  it.each([true, false])("costs nothing in the review, with racks %s", { timeout: 60_000 }, (rack) => {
    const hint = (view) => hintLetters(view, vocabulary, createRandom("hint")).move;
    const { turns, end } = playOut(newGame({ rack, board: LATE_BOARD }), vocabulary, hint);
    expect(end.scores[0]).toBeGreaterThan(0);
    for (const { view, play } of turns.slice(0, 6)) {
      const step = judgeLetter(view, play, vocabulary, createRandom("another seed"));
      expect(step).toMatchObject({
        cost: 0,
        best: play,
        comment: expect.stringContaining("No move was better."),
      });
    }
  });
});

describe("a judged letter", () => {
  it("names the word that was missed, and who gets it now", () => {
    const view = viewAt(boardOf(".OAT"), ["BUUUUUU", "CIIIIII"]);
    const step = judge(view, "U", 8, 8);
    expect(step).toMatchObject({
      number: 1,
      board: view.board,
      best: { seat: 0, letter: "B", x: 1, y: 1, score: 6 },
      gaveAway: { seat: 1, letter: "C", x: 1, y: 1, score: 6 },
      luck: 0,
    });
    expect(step.comment).toBe(
      "U at 88 scores nothing. It leaves COAT to the other side: C at 11, for 6. " +
        "B at 11 was about 9 points better: it scores 6 with BOAT and gives nothing away.",
    );
  });

  it("tells a word that it opened from one that was there", () => {
    const { comment, cost } = judge(viewAt(boardOf(".UI"), ["ZEEEEEE", "QAAAAAA"]), "Z", 4, 1);
    expect(comment).toContain("It opens QUIZ to the other side: Q at 11, for 22.");
    expect(cost).toBeGreaterThan(20);
  });

  it("prefers a block to a smaller score", () => {
    const { comment } = judge(viewAt(boardOf(".OAT", "", ".UIZ"), ["BEEEEEE", "QAAAAAA"]), "B", 1, 1);
    expect(comment).toMatch(
      /^B at 11 scores 6 with BOAT\..* E at 13 was about \d+ points better: it blocks QUIZ/,
    );
  });

  it("gives credit for a word that only the player can start", () => {
    const step = judge(viewAt(boardOf(".OA"), ["BTUUUUU", "IIIIIII"]), "T", 4, 1);
    expect(step.comment).toMatch(/^T at 41 sets up BOAT\./);
    expect(step.gaveAway).toBeNull();
  });

  it("gives nothing away on the last square", () => {
    const board = Array(8).fill("EEEEEEEE").with(0, ".OATEEEE");
    expect(judge(viewAt(board), "E", 1, 1)).toMatchObject({ cost: 6, gaveAway: null, best: { score: 6 } });
  });
});

describe("the luck of a draw", () => {
  // Each player has put down an E. MAZE is open twice, so it cannot be blocked, and the first player drew last.
  const idle = (seat, x) => ({ seat, letter: "E", x, y: 8, score: 0, words: [] });
  const moves = [idle(0, 1), idle(1, 8)];
  const board = boardOf(".AZE", "", ".AZE", "", "", "", "", "E......E");
  const afterDrawing = (tile) => judge({ ...viewAt(board, [`OOOOOO${tile}`, "IIIIIII"]), moves }, "O", 5, 6);

  it("is good for the one tile that scores, and says so", () => {
    expect(afterDrawing("M").luck).toBeGreaterThan(10);
    expect(afterDrawing("M").comment).toMatch(/Drawing the M was lucky, by about \d+ points\.$/);
    expect(afterDrawing("U").luck).toBeLessThan(0);
  });

  it("averages nothing over the bag", { timeout: 60_000 }, () => {
    const bag = undrawnTiles({ racks: ["OOOOOO", "IIIIIIE"], moves: moves.slice(0, 1) });
    const lucks = new Map([...new Set(bag)].map((tile) => [tile, afterDrawing(tile).luck]));
    expect(bag.reduce((sum, tile) => sum + lucks.get(tile), 0) / bag.length).toBeCloseTo(0, 1);
  });

  it("is nothing without racks", () => {
    expect(judge({ ...viewAt(board), moves }, "M", 1, 1).luck).toBe(0);
  });
});
