import {
  addDays,
  createMyScrabble,
  createRandom,
  replay,
  totalScore,
  unwrap,
  viewOf,
  withLetter,
} from "@gridplay/core";
import { builtInDictionary, Trie } from "@gridplay/dictionary";
import { describe, expect, it } from "vitest";
import { createComputer } from "../../create-computer.ts";
import { hintLetters } from "../hints.ts";
import { judgeLetter } from "../judge.ts";
import { reviewOfLetters } from "../review.ts";
import { boardOf, builtInVocabulary, playOut, vocabularyOf } from "../testing.ts";
import { knownWords } from "../vocabulary.ts";
import { bestLine, fixedWords } from "./best-line.ts";
import { greedyScore, makeWordPuzzle } from "./make.ts";
import { greedyByTheRules } from "./testing.ts";
import { UNFIT_WORDS } from "./unfit-words.ts";

const vocabulary = await builtInVocabulary();
const RANDOM = createRandom("puzzle");

const wordsOf = (line) =>
  line.map(({ letter, words }) => words.map(({ word }) => word).join("+") || letter).join(" ");

function gameOf(puzzle) {
  const origin = { seed: "seed", seeded: false, attempt: { puzzle, firstTry: true } };
  return replay(
    unwrap(createMyScrabble({ daily: "2026-12-25" }, origin, builtInDictionary(vocabulary.words))),
  );
}

// Players compare these with each other, whatever their versions. If these fail, mend the code and not the tests.
describe("stays the same for good", () => {
  it("in the word lists that it is made from", () => {
    const { words, everyday, common } = fixedWords(vocabulary);
    const lists = [words, everyday, common].map((list) => builtInDictionary(Trie.fromWords(list.words())));
    expect(lists.map(({ id }) => id)).toEqual(["dc283734", "c7211a61", "6469393a"]);
  });

  it("in its board, rack, par and line", () => {
    const days = ["2026-12-25", "2026-12-26", "2027-06-01", "2030-01-01"];
    const puzzles = days.map((day) => makeWordPuzzle(day, vocabulary));
    expect(
      puzzles.flatMap(({ board, rack, par, line }) => [board.join(" "), `${rack} ${par}: ${wordsOf(line)}`]),
    ).toEqual([
      ".E.T.IC. ..L..E.. ..F..PRO ..I..A.O ..R..H.M .N.OP... ........ ........",
      "EHIMSTZ 70: HERO ETHIC SHAPE I ZOOM TOPS+TRIFLE MISHAP",
      ".T.IC... Z.SOI... I.I.BE.. R...UB.. .OLI.YY. ..E.LA.. ..H..... ........",
      "CEFHMPS 107: HOBBY ETHIC CUBIC MAYBE FILM+FISH POLICY+PRIZE SHELF",
      "....Y... ...LZ.W. ..P.AE.. ..IL.... .TE.AR.. ..E.U... .E..S... .AMO.S..",
      "ABFGLPU 83: LAZY PILL APPLY BETA+BLEW USUAL FAMOUS+FEEBLE GRAB",
      "E..E.... .IL.NI.E .L.O..I. C.....F. E...A.T. .ROKENH. ........ ........",
      "ABCFKMS 88: FIFTH KNIFE COKE SCAN ALSO MILK+MACE BROKEN+BECAME",
    ]);
  });
});

// `bench/daily.ts` checks a whole year.
it.each([0, 1, 2, 3, 4, 5, 6].map((days) => addDays("2027-03-01", days)))(
  "keeps its promises on %s",
  (day) => {
    const puzzle = makeWordPuzzle(day, vocabulary);
    const { board, rack, par, line } = puzzle;
    const { end } = playOut(gameOf(puzzle), vocabulary, (view) => hintLetters(view, vocabulary, RANDOM).move);
    const scored = line.flatMap(({ words }) => words.map(({ word }) => word));
    expect(end).toMatchObject({ ending: "finished", moves: line, scores: [par, 0] });
    expect(new Set(rack).size).toBe(7);
    expect(line.filter(({ score }) => score > 0).length).toBeGreaterThanOrEqual(4);
    expect(scored.filter((word) => !vocabulary.everyday.has(word) || UNFIT_WORDS.has(word))).toEqual([]);
    expect(greedyByTheRules(board, rack, vocabulary.words)).toBeLessThan(par);
    expect(greedyByTheRules(board, rack, vocabulary.words, vocabulary.everyday)).toBeLessThan(par);
  },
);

it("finds par without the added words, which score all the same, as its hints and review say", () => {
  const puzzle = makeWordPuzzle("2028-11-04", vocabulary);
  const hint = (view) => hintLetters(view, vocabulary, RANDOM);
  const { turns, end } = playOut(gameOf(puzzle), vocabulary, (view) => hint(view).move);
  expect([puzzle.par, wordsOf(puzzle.line)]).toEqual([79, "DEEMS MIDDAY HOOK ZOOM IDIOM+IDEA SUMMER ECHO"]);
  expect([end.scores[0], wordsOf(end.moves)]).toEqual([80, "DEEMS MIDDAY HOOK ZOOM IDIOM+IDEA SUMMER ECHOS"]);
  expect(hint(turns[6].view).words).toEqual(end.moves[6].words);
  expect(judgeLetter(turns[0].view, turns[0].play, vocabulary, RANDOM).comment).toContain(
    "No move was better: a total of 80 is within reach.",
  );
});

it("is made and coached in the built-in words, whatever list is loaded", async () => {
  const computer = createComputer(
    async () => vocabulary,
    async () => vocabularyOf("BOAT").words,
  );
  const puzzle = await computer.puzzle("myscrabble", "2026-12-25");
  const view = viewOf(gameOf(puzzle), 0);
  expect(puzzle).toEqual(makeWordPuzzle("2026-12-25", vocabulary));
  expect((await computer.hint(view, "seed")).words).toEqual(puzzle.line[0].words);
  expect((await computer.judgeLetter(view, puzzle.line[0], "seed")).cost).toBe(0);
});

describe("the best line", () => {
  const lineOf = (board, rack, ...lists) =>
    bestLine(board, rack, knownWords(vocabularyOf(...lists), "everyday"));

  it("gives up points now for more later, which greed does not", () => {
    const [board, list] = [boardOf("...AIN", "", ".OOKS"), "RAIN TRAIN STRAIN ROOKS"];
    expect(wordsOf(lineOf(board, "RST", list))).toBe("RAIN TRAIN STRAIN");
    expect(greedyScore(board, "RST", knownWords(vocabularyOf(list), "everyday"))).toBe(9);
  });

  it("plays a letter for nothing to prepare a word, and a useless one last", () => {
    expect(wordsOf(lineOf(boardOf(".O.T"), "ABQ", "BOAT"))).toBe("A BOAT Q");
  });

  it("passes over a move that would score a rare word too", () => {
    expect(totalScore(lineOf(boardOf(".OATEL"), "B", "BOAT BOATEL", "BOAT"))).toBe(0);
  });

  it("ends with the last empty square", () => {
    const full = Array(8).fill("QQQQQQQQ");
    expect(lineOf(withLetter(full, { x: 1, y: 1 }, "."), "AB", "BOAT")).toHaveLength(1);
  });
});

it("reviews a letter by the total that it gives up", () => {
  const words = vocabularyOf("RAIN TRAIN ROOKS STRAIN");
  const start = gameOf({ par: 15, board: boardOf("...AIN", "", ".OOKS"), rack: "RST", line: [] });
  const moves = [
    { letter: "R", x: 1, y: 3 },
    { letter: "S", x: 8, y: 8 },
    { letter: "T", x: 8, y: 7 },
  ];
  const { turns, end } = playOut(start, words, (view) => ({ type: "place", ...moves[view.moves.length] }));
  const steps = turns.map(({ view, play }) => judgeLetter(view, play, words, RANDOM));
  expect(steps.map(({ cost }) => cost)).toEqual([6, 0, 0]);
  expect(steps[0].comment).toBe(
    "R at 13 scores 9 with ROOKS. That costs 6 points: R at 31 scores 4 with RAIN, and leads to a total of 15.",
  );
  expect(reviewOfLetters(viewOf(end, 0), steps).summary).toEqual([
    "9 points, where par is 15.",
    "You made 1 mistake in 3 moves, which cost about 6 points.",
    "Move 1 cost you about 6 points: R at 31 was better than R at 13.",
  ]);
});

it.each([
  ["scores", boardOf(".UCK", "", ".OAT"), "BF"],
  ["prepares", boardOf(".U.K", "", ".OAT"), "BCF"],
  ["spells with a letter of no use", boardOf(".LUT"), "S"],
])("gives no hint, and no advice in a review, that %s a rude word", (_, board, rack) => {
  const words = vocabularyOf("BOAT FUCK");
  const start = gameOf({ par: 6, board, rack, line: [] });
  const { end } = playOut(start, words, (view) => hintLetters(view, words, RANDOM).move);
  expect(end.board[0]).not.toMatch(/FUCK|SLUT/);
  const idle = { seat: 0, letter: rack[0], x: 8, y: 8, score: 0, words: [] };
  expect(JSON.stringify(judgeLetter(viewOf(start, 0), idle, words, RANDOM))).not.toContain("FUCK");
});

it("keeps the par of a day whose best line has a rude word, and shows the hints' line instead", () => {
  const puzzle = makeWordPuzzle("2033-04-20", vocabulary);
  const { end } = playOut(gameOf(puzzle), vocabulary, (view) => hintLetters(view, vocabulary, RANDOM).move);
  expect([puzzle.rack, puzzle.par, totalScore(puzzle.line)]).toEqual(["AFLPSTU", 60, 59]);
  expect(wordsOf(puzzle.line)).not.toContain("SMUT");
  expect(end.moves).toEqual(puzzle.line);
});

it("says so if its words are too few to make a puzzle from", () => {
  expect(() => makeWordPuzzle("2026-12-25", vocabularyOf("BOAT COAT"))).toThrow("too small");
});
