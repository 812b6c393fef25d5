import { createRandom, formatSquare, LEVELS, totalScore, viewOf } from "@gridplay/core";
import { Trie } from "@gridplay/dictionary";
import { describe, expect, it } from "vitest";
import { playMyScrabbleGame } from "../arena.ts";
import { chooseLetters } from "./moves.ts";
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

const builtIn = await builtInVocabulary();
const wordList = { id: "built-in", name: "built-in", language: "en", tiles: builtIn.tiles };
const PATIENT = { timeout: 60_000 };

/** What a level plays in a position, such as `B11`, with each of some seeds. */
function movesOf(level, view, vocabulary, seeds = 8) {
  return Array.from({ length: seeds }, (_, seed) => {
    const move = chooseLetters(view, level, vocabulary, createRandom("move", seed));
    return move.letter + formatSquare(move);
  });
}

function choicesOf(...scoringBoard) {
  return [...new Set(movesOf(...scoringBoard))].sort();
}

describe("the vocabularies", () => {
  const vocabulary = vocabularyOf("boat moat zoat coat", "boat moat", "boat");
  const view = viewAt(boardOf(".OAT"), ["BZUUUUU", "IIIIIII"], { vocabulary: "full" });

  it("easy sees a common word most of the time, but not always", () => {
    const found = movesOf("easy", view, vocabulary, 100).filter((move) => move === "B11").length;
    expect(found).toBeGreaterThan(45);
    expect(found).toBeLessThan(75);
  });

  it("easy passes over a better word that is not a common one", () => {
    const moves = movesOf(
      "easy",
      viewAt(boardOf(".OAT")),
      vocabularyOf("boat zoat", "boat zoat", "boat"),
      40,
    );
    expect(moves).toContain("B11");
    expect(moves).not.toContain("Z11");
  });

  it("normal takes the most points among everyday words", () => {
    const twoWords = viewAt(boardOf(".OAT", "", ".AZE"), ["BMZUUUU", "IIIIIII"]);
    expect(choicesOf("normal", twoWords, vocabularyOf("boat maze zaze", "boat maze"))).toEqual(["M13"]);
  });

  it.each(["hard", "expert"])("%s knows every word in use under full", (level) => {
    expect(choicesOf(level, view, vocabulary)).toEqual(["Z11"]);
  });

  it("a familiar word that is not in use is not played", () => {
    expect(choicesOf("normal", view, vocabularyOf("boat", "boat zoat"))).toEqual(["B11"]);
  });
});

describe("the other rack", () => {
  it("normal takes a small word and leaves a big one open, which hard and expert block", () => {
    const view = viewAt(boardOf(".OAT", "", ".UIZ"), ["BBBEEEE", "QIIIIII"]);
    const vocabulary = vocabularyOf("boat quiz");
    expect(choicesOf("normal", view, vocabulary)).toEqual(["B11"]);
    for (const level of ["hard", "expert"])
      for (const move of choicesOf(level, view, vocabulary)) expect(move).toMatch(/^.13$/);
  });

  it("easy and normal lay out a word that the other rack can start; hard and expert never do", () => {
    const view = viewAt(boardOf(".OA"), ["BTUUUUU", "CIIIIII"]);
    const vocabulary = vocabularyOf("boat coat");
    for (const level of ["easy", "normal"]) expect(movesOf(level, view, vocabulary)).toContain("T41");
    for (const level of ["hard", "expert"]) expect(movesOf(level, view, vocabulary)).not.toContain("T41");
  });

  it("hard builds the word that only its own rack can start", () => {
    const view = viewAt(boardOf(".OA", "", ".AZ"), ["BBTTEEM", "GIIIIII"]);
    expect(choicesOf("hard", view, vocabularyOf("boat maze gaze"))).toEqual(["T41"]);
  });

  it("hard sets up two words with one letter, so that only one can be blocked", () => {
    const view = viewAt(boardOf(".OA", "", ".AZ", "...A", "...T"), ["BBTTEEM", "IIIIIII"]);
    expect(choicesOf("hard", view, vocabularyOf("boat maze beat"))).toEqual(["E43"]);
  });

  it("expert sees two words coming from one letter, and stops them; hard does not", () => {
    const view = viewAt(boardOf(".OA", "...S", "...A"), ["UUUUUUU", "BBTTFFI"]);
    const vocabulary = vocabularyOf("boat fast");
    const stops = (move) => ["U41", "U11", "U44"].includes(move);
    expect(movesOf("expert", view, vocabulary).every(stops)).toBe(true);
    expect(movesOf("hard", view, vocabulary).every(stops)).toBe(false);
  });
});

describe.each(LEVELS)("%s", (level) => {
  it.each([
    ["original", true],
    ["original", false],
    ["double", true],
    ["double", false],
  ])("plays a given board out legally, under %s rules with racks %s", PATIENT, (rules, rack) => {
    const random = createRandom("game", level);
    const choose = (view) => chooseLetters(view, level, builtIn, random);
    const { turns, end } = playOut(newGame({ rules, rack, board: LATE_BOARD }), builtIn, choose);
    expect(turns).toHaveLength(11);
    expect(totalScore(end.moves)).toBeGreaterThan(0);
  });

  it("can begin on an empty board", () => {
    expect(movesOf(level, viewAt(boardOf(), ["AAAAAAA", "EEEEEEE"]), builtIn, 1)[0]).toMatch(/^A[1-8][1-8]$/);
  });

  it.each([[["AAAAAAA", "EEEEEEE"]], [undefined]])(
    "plays two letters at once on a bare board, from %j",
    (racks) => {
      const move = chooseLetters(doubleViewAt(boardOf(), racks), level, builtIn, createRandom("bare"));
      expect(move.type).toBe("placeTwo");
    },
  );

  it.each(["original", "double"])(
    "fills the last square under %s rules, whether or not it scores",
    (rules) => {
      const board = Array(8).fill("QQQQQQQQ").with(7, "QQQQQQQ.");
      expect(choicesOf(level, viewAt(board, ["UUUUUUU", "EEEEEEE"], { rules }), builtIn)).toEqual(["U88"]);
    },
  );

  it("plays the same in two games that differ only in the tiles to come", PATIENT, () => {
    const game = newGame({ rack: true, board: LATE_BOARD });
    const [first, second] = ["one secret", "another"].map((seed) => viewOf({ ...game, seed }, 0));
    expect(movesOf(level, first, builtIn, 1)).toEqual(movesOf(level, second, builtIn, 1));
  });
});

describe("under double rules", () => {
  const turnsOf = (level, view, vocabulary) =>
    Array.from({ length: 40 }, (_, seed) =>
      chooseLetters(view, level, vocabulary, createRandom("turn", seed))
        .letters.map((laid) => laid.letter + formatSquare(laid))
        .join(" "),
    );

  it.each(LEVELS)("%s prepares a word and starts it; only expert never overlooks it", (level) => {
    const turns = turnsOf(level, doubleViewAt(boardOf("..AT"), ["BOUUUUU", "IIIIIII"]), vocabularyOf("boat"));
    expect(turns).toContain("O21 B11");
    expect(turns.every((turn) => turn === "O21 B11")).toBe(level === "expert");
  });

  it.each(LEVELS)("%s spends a letter on a block only if it looks at the other rack", (level) => {
    const view = doubleViewAt(boardOf("..IZ"), ["EEEEEEE", "QUAAAAA"]);
    const blocks = turnsOf(level, view, vocabularyOf("quiz")).every((turn) => /E[12]1/.test(turn));
    expect(blocks).toBe(level === "hard" || level === "expert");
  });

  it.each([
    ["normal", "easy"],
    ["hard", "normal"],
    ["expert", "hard"],
  ])("%s outscores %s, which scores too", PATIENT, async (player, vs) => {
    const contest = {
      settings: { rules: "double" },
      player,
      vs,
      seed: "ladder",
      wordList,
    };
    const totals = [0, 0];
    for (const index of [0, 1, 2, 3, 4, 5]) {
      const { end } = await playMyScrabbleGame(contest, index, { builtIn: async () => builtIn });
      for (const side of [0, 1]) totals[side] += end.scores[(index + side) % 2];
    }
    expect(totals[0]).toBeGreaterThan(1.1 * totals[1]);
    expect(totals[1]).toBeGreaterThan(6 * 25);
  });
});

describe("an arena game", () => {
  const outcome = async (player, vs, index, vocabulary = builtIn) => {
    const contest = { settings: {}, player, vs, seed: "test", wordList };
    const { end, moveTimes } = await playMyScrabbleGame(contest, index, { builtIn: async () => vocabulary });
    return {
      score: end.scores[index % 2],
      against: end.scores[1 - (index % 2)],
      moves: moveTimes[index % 2].length,
    };
  };

  it("does not depend on what was played before it", PATIENT, async () => {
    const fresh = { ...builtIn, words: Trie.fromData(builtIn.words.toData()) };
    expect(await outcome("hard", "normal", 3, fresh)).toEqual(await outcome("hard", "normal", 3));
  });

  it("is followed by the same start with the seats swapped", PATIENT, async () => {
    const [first, second] = await Promise.all([0, 1].map((index) => outcome("normal", "normal", index)));
    expect(first.score).not.toBe(first.against);
    expect([second.against, second.score]).toEqual([first.score, first.against]);
  });

  it.each(["hard", "expert"])("goes to %s by a wide margin against normal", PATIENT, async (level) => {
    const { score, against, moves } = await outcome(level, "normal", 0);
    expect(score).toBeGreaterThan(2 * against);
    expect(moves).toBe(27);
  });
});
