import {
  A_TO_Z,
  alphabetOf,
  bagOf,
  createRandom,
  emptySquares,
  SQUARES,
  totalScore,
  withLetter,
  wordsFrom,
} from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { both, membersOf, setOf } from "./letters.ts";
import { cellOf, ScoringBoard } from "./scoring-board.ts";
import { boardOf, builtInVocabulary, vocabularyOf, wideVocabulary } from "./testing.ts";
import { tailsOf } from "./vocabulary.ts";

const builtIn = await builtInVocabulary();

describe.each([
  ["English", builtIn, "BDEMSTW"],
  ["an alphabet of 52 letters", wideVocabulary(builtIn), "BMSЗЪЫЯҐ"],
])("a position in %s", (_, vocabulary, held) => {
  const { tiles } = vocabulary;
  const tails = tailsOf(vocabulary);
  const alphabet = alphabetOf(tiles);

  function seededBoard(seed, letters) {
    const random = createRandom("board", seed);
    let board = boardOf();
    for (let placed = 0; placed < letters; placed++)
      board = withLetter(board, random.pick(emptySquares(board)), random.pick(bagOf(tiles)));
    return board;
  }

  /** Every move that scores, by the rules. */
  function scoresByRules(board) {
    return emptySquares(board).flatMap((square) =>
      [...alphabet]
        .map((letter) => [
          cellOf(square),
          letter,
          totalScore(wordsFrom(board, square, letter, vocabulary.words, tiles)),
        ])
        .filter(([, , score]) => score > 0),
    );
  }

  /** Every move that scores, found as the search finds them. */
  function scoresOf(position) {
    return position
      .scorers(setOf(undefined, tiles))
      .sort((a, b) => a.cell - b.cell)
      .map(({ cell, letter, points }) => [cell, alphabet[letter], points]);
  }

  it("scores every letter on every square as the rules do, on boards from sparse to nearly full", () => {
    const boards = Array.from({ length: 48 }, (_, seed) => seededBoard(seed, 16 + seed));
    const expected = boards.map(scoresByRules);
    expect(expected.flat().length).toBeGreaterThan(250);
    expect(boards.map((board) => scoresOf(new ScoringBoard(board, tails)))).toEqual(expected);
  });

  it("keeps up as letters are placed in any order, and as they are taken back", () => {
    const random = createRandom("order");
    let board = seededBoard("start", 20);
    const position = new ScoringBoard(board, tails);
    const history = [];
    while (emptySquares(board).length > 0) {
      const [square, letter] = [random.pick(emptySquares(board)), random.pick(bagOf(tiles))];
      const scores = scoresByRules(board);
      expect(scoresOf(position)).toEqual(scores);
      history.unshift({ scores, mark: position.place(cellOf(square), alphabet.indexOf(letter)) });
      board = withLetter(board, square, letter);
    }
    for (const { scores, mark } of history) {
      position.takeBack(mark);
      expect(scoresOf(position)).toEqual(scores);
    }
  });

  it("finds just the letters that would give a rack something new to score", () => {
    const rack = setOf(held, tiles);
    let found = 0;
    for (let seed = 0; seed < 8; seed++) {
      const board = seededBoard(seed, 12 + 5 * seed);
      const position = new ScoringBoard(board, tails);
      const cells = emptySquares(board).map(cellOf);
      for (const cell of cells) {
        const others = cells.filter((other) => other !== cell);
        const onOffer = () =>
          others.reduce(
            (sum, other) =>
              membersOf(both(position.starters(other), rack)).reduce(
                (all, letter) => all + position.points(other, letter),
                sum,
              ),
            0,
          );
        const before = onOffer();
        const builders = membersOf(setOf(undefined, tiles)).filter((letter) => {
          const mark = position.place(cell, letter);
          const builds = onOffer() > before;
          position.takeBack(mark);
          return builds;
        });
        expect(membersOf(position.builders(cell, setOf(undefined, tiles), rack))).toEqual(builders);
        found += builders.length;
      }
    }
    expect(found).toBeGreaterThan(100);
  });
});

describe("a position", () => {
  it("counts only the longest word in a direction, and adds the directions up", () => {
    const position = new ScoringBoard(
      boardOf(".OATS", "A", "R", "N"),
      tailsOf(vocabularyOf("boat boats barn")),
    );
    expect(position.points(cellOf(SQUARES[0]), A_TO_Z.indexOf("B"))).toBe(7 + 6);
  });

  it("gives nothing for a word of three letters, even if the list has it", () => {
    expect(new ScoringBoard(boardOf(".AT"), tailsOf(vocabularyOf("bat"))).openings).toEqual([]);
  });
});
