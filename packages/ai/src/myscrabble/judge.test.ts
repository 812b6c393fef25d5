import {
  advanceView,
  createRandom,
  ENGLISH_TILES,
  hintedLetters,
  moveOfLetters,
  scoreTurn,
  totalScore,
  undrawnTiles,
  unwrap,
  wordsFrom,
} from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { hintLetters } from "./hints.ts";
import { judgeLetter } from "./judge.ts";
import { reviewOfLetters } from "./review.ts";
import {
  boardOf,
  builtInVocabulary,
  doubleViewAt,
  LATE_BOARD,
  newGame,
  playOut,
  viewAt,
  vocabularyOf,
} from "./testing.ts";

const vocabulary = await builtInVocabulary();
const WORDS = vocabularyOf("boat coat quiz maze");

function judge(view, letter, x, y) {
  const words = wordsFrom(view.board, { x, y }, letter, WORDS.words);
  const play = { seat: view.seat, letter, x, y, score: totalScore(words), words };
  return judgeLetter(view, play, WORDS, createRandom("judge"));
}

describe("a hint", () => {
  it.each([
    ["original", true],
    ["original", false],
    ["double", true],
    ["double", false],
  ])("costs nothing in the review, under %s rules with racks %s", { timeout: 60_000 }, (rules, rack) => {
    const hint = (view) => moveOfLetters(hintedLetters(hintLetters(view, vocabulary, createRandom("hint"))));
    const { turns, end } = playOut(newGame({ rules, rack, board: LATE_BOARD }), vocabulary, hint);
    expect(end.scores[0]).toBeGreaterThan(0);
    for (const { view, play } of turns.slice(0, 6)) {
      const step = judgeLetter(view, play, vocabulary, createRandom("another seed"));
      expect(step).toMatchObject({ cost: 0, best: play });
      if (view.lettersLeft === 1) expect(step.comment).toContain("No move was better.");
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

/** The steps of a turn whose letters, such as `O21`, are played in the given order. */
function judgeTurn(start, ...letters) {
  let state = start;
  const turn = letters.map(([letter, x, y]) => {
    const view = state;
    const [play] = unwrap(scoreTurn(view, [{ letter, x: Number(x), y: Number(y) }], WORDS.words));
    state = advanceView(view, { type: "placed", ...play });
    return { view, play };
  });
  return turn.map(({ view, play }, index) =>
    judgeLetter(view, play, WORDS, createRandom("judge"), turn[index + 1]?.play),
  );
}

describe("a judged turn of two letters", () => {
  const twoWords = doubleViewAt(boardOf("..AT", "", "..ZE"), ["BOMAUUU", "IIIIIII"]);

  it("finds no fault with a letter that prepares its partner's word", () => {
    expect(judgeTurn(twoWords, "A23", "M13")).toMatchObject([
      { number: 2, cost: 0, gaveAway: null, comment: "A at 23 prepares MAZE." },
      {
        number: 3,
        cost: 0,
        comment: "The turn, A at 23 and M at 13, scores 15 with MAZE. No move was better.",
      },
    ]);
  });

  it("counts what a poorer turn cost once, with its second letter", () => {
    const view = doubleViewAt(boardOf("..AT", "", "..ZE"), ["BOMAUUU", "MAIIIII"]);
    const [first, second] = judgeTurn(view, "O21", "B11");
    expect(first).toMatchObject({ cost: 0, best: first.play });
    expect(second).toMatchObject({
      best: { letter: "M", score: 15 },
      gaveAway: { seat: 1, letter: "M", score: 15 },
    });
    expect(second.comment).toBe(
      "The turn, O at 21 and B at 11, scores 6 with BOAT. It leaves MAZE to the other side: A at 23 with M at 13, for 15. " +
        "A at 23 with M at 13 was about 17 points better: it scores 15 with MAZE and gives nothing away.",
    );
  });

  it("is summed up in turns", () => {
    const steps = judgeTurn(twoWords, "U55", "U75");
    const opening = { ...steps[0], number: 1, play: twoWords.moves[0] };
    const { summary, costliest } = reviewOfLetters(twoWords, [opening, ...steps]);
    expect(costliest).toEqual([3]);
    expect(summary[1]).toMatch(/^Player 1 made 1 mistake in 1 turn,/);
    expect(summary.at(-1)).toMatch(
      /^Move 3 cost Player 1 about \d+ points: A at 23 with M at 13, for MAZE, was better/,
    );
  });

  it("has the luck of both tiles that were drawn for it, once", () => {
    const idle = [0, 0, 1, 1].map((seat, index) => ({
      seat,
      letter: "E",
      x: index + 1,
      y: 8,
      score: 0,
      words: [],
    }));
    const afterDrawing = (tiles) => {
      const view = doubleViewAt(boardOf("..ZE", ...Array(6).fill(""), "EEEE"), [`OOTTT${tiles}`, "IIIIIII"]);
      return judgeTurn({ ...view, moves: [...view.moves, ...idle] }, "T55", "T75");
    };
    const [first, second] = afterDrawing("MA");
    expect(first.comment).toMatch(/Drawing the M and A was lucky, by about 1\d points\.$/);
    expect(second.luck).toBe(0);
    for (const tiles of ["MU", "UA"]) expect(afterDrawing(tiles)[0].luck).toBeLessThanOrEqual(0);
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
    const bag = undrawnTiles({
      tiles: ENGLISH_TILES,
      racks: ["OOOOOO", "IIIIIIE"],
      moves: moves.slice(0, 1),
    });
    const lucks = new Map([...new Set(bag)].map((tile) => [tile, afterDrawing(tile).luck]));
    expect(bag.reduce((sum, tile) => sum + lucks.get(tile), 0) / bag.length).toBeCloseTo(0, 1);
  });

  it("is nothing without racks", () => {
    expect(judge({ ...viewAt(board), moves }, "M", 1, 1).luck).toBe(0);
  });
});
