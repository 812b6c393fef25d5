import { createRandom, formatSquare, hintedLetters, LEVELS, scoreTurn, unwrap, viewOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { hintLetters } from "./hints.ts";
import { judgeLetter } from "./judge.ts";
import { chooseLetters } from "./moves.ts";
import {
  boardOf,
  builtInVocabulary,
  doubleViewAt,
  newGame,
  playOut,
  viewAt,
  vocabularyOf,
} from "./testing.ts";

const builtIn = await builtInVocabulary();
const random = createRandom("vocabulary");

const everydayView = (board, racks) => viewOf({ ...newGame({ board, vocabulary: "everyday" }), racks }, 0);
const nameOf = (move) => move.letter + formatSquare(move);

function wordsScored(level, vocabulary, rules) {
  return [1, 2].flatMap((seed) => {
    const start = newGame({ opponent: level, vocabulary, rules }, String(seed));
    const { end } = playOut(start, builtIn, (view) => chooseLetters(view, level, builtIn, random));
    // Near the end a player may have no other move.
    return end.moves.slice(0, -2).flatMap(({ words }) => words.map(({ word }) => word));
  });
}

it.each([...LEVELS.map((level) => [level, "everyday"]), ["easy", "full"], ["normal", "full"]])(
  "%s scores only its own words under %s",
  (level, vocabulary) => {
    const own = level === "easy" ? builtIn.common : builtIn.everyday;
    const words = ["original", "double"].flatMap((rules) => wordsScored(level, vocabulary, rules));
    expect(words.length).toBeGreaterThan(3);
    expect(words.filter((word) => !own.has(word))).toEqual([]);
  },
);

it.each(["original", "double"])("hard scores rare words under full and %s", (rules) => {
  expect(wordsScored("hard", "full", rules).some((word) => !builtIn.everyday.has(word))).toBe(true);
});

it.each(LEVELS)("%s passes over a known word that a rare one would outscore by accident", (level) => {
  const view = everydayView(boardOf(".OATEL"), ["BBBBBBB", "IIIIIII"]);
  const vocabulary = vocabularyOf("boat boatel", "boat");
  for (let tries = 0; tries < 20; tries++)
    expect(nameOf(chooseLetters(view, level, vocabulary, random))).not.toBe("B11");
  expect(nameOf(hintLetters(view, vocabulary, random).move)).not.toBe("B11");
});

it.each(LEVELS)("%s scores a rare word when it has no other move", (level) => {
  const view = everydayView([".OATXXXX", ...Array(7).fill("XXXXXXXX")], ["ZZZZZZZ", "IIIIIII"]);
  expect(nameOf(chooseLetters(view, level, vocabularyOf("boat zoat", "boat"), random))).toBe("Z11");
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

describe.each([
  ...LEVELS.map((level) => [level, (view, words) => chooseLetters(view, level, words, random).letters]),
  ["a hint", (view, words) => hintedLetters(hintLetters(view, words, random))],
])("in a turn of two letters, %s", (_, choose) => {
  /** The top row and the words of each of some turns, as the rules play them on a board that is otherwise full. */
  function outcomes(row, rack, vocabulary) {
    const view = doubleViewAt([row, ...Array(6).fill("XXXXXXXX"), "XXXXXXX."], [rack, "IIIIIII"]);
    return Array.from({ length: 30 }, () => {
      const plays = unwrap(scoreTurn(view, choose(view, vocabulary), vocabulary.words));
      const top = [...row].map((held, at) => plays.find(({ x }) => x === at + 1)?.letter ?? held).join("");
      return [top, ...plays.flatMap(({ words }) => words.map(({ word }) => word))].join(" ");
    }).join("\n");
  }

  it("spells no rude word with both letters together", () => {
    expect(outcomes("S..TXXXX", "LUUUUUU", vocabularyOf("boat"))).not.toContain("SLUT");
  });

  it("scores no rare word that only the other order would score", () => {
    // B first and then O scores nothing, but the rules would play the O first.
    expect(outcomes("..ATXXXX", "BOOOOOO", vocabularyOf("boat coat", "coat"))).not.toContain("BOAT");
  });

  it("does not lengthen its word into a rare one with the spare letter", () => {
    const turns = outcomes(".OATE.XX", "BLLLLLI", vocabularyOf("boat boatel", "boat"));
    expect(turns).toContain(" BOAT");
    expect(turns).not.toContain("BOATEL");
  });

  it("scores a rare word when it has no other turn", () => {
    expect(outcomes(".OAT.XXX", "ZZZZZZZ", vocabularyOf("boat zoat", "boat"))).toContain(" ZOAT");
  });
});

describe("rude words", () => {
  const TRIES = [1, 2, 3, 4, 5, 6];
  const CHOOSERS = [
    ...LEVELS.map((level) => [level, (view, words) => chooseLetters(view, level, words, random)]),
    ["a hint", (view, words) => hintLetters(view, words, random).move],
  ];
  /** A board that is full but for the gaps in its first row, and the last square. */
  const crowded = (row) => [row, ...Array(6).fill("XXXXXXXX"), "XXXXXXX."];
  const holding = (board, rack) => viewAt(board, [rack.padEnd(7, rack), "IIIIIII"]);

  describe.each(CHOOSERS)("%s", (_, choose) => {
    const choices = (view, words) => [...new Set(TRIES.map(() => nameOf(choose(view, words))))];

    it.each(["full", "everyday"])("scores none with free letters under %s", (vocabulary) => {
      const view = viewOf(newGame({ board: boardOf(".UCK"), vocabulary, rack: false }), 0);
      expect(nameOf(choose(view, builtIn))).not.toBe("F11");
    });

    it("scores none of a list's own language", () => {
      const german = { ...vocabularyOf("fick"), language: "de" };
      expect(choices(holding(crowded(".ICKXXXX"), "F"), german)).toEqual(["F88"]);
    });

    it("scores none from a player's own list", () => {
      expect(choices(holding(crowded(".LUTXXXX"), "S"), vocabularyOf("slut"))).toEqual(["S88"]);
    });

    it.each([
      ["at its end", "SLU.XXXX", "T"],
      ["in its middle", "SL.TXXXX", "U"],
      ["backwards", ".ULSXXXX", "T"],
      ["of three letters", "SE.QQQQQ", "X"],
      ["while it scores another word", "S.ITEXXX", "H"],
    ])("spells none that the list lacks: %s", (_, row, letter) => {
      const view = holding(crowded(row), letter);
      expect(choices(view, vocabularyOf("boat hite"))).toEqual([`${letter}88`]);
    });

    it("would sooner score a rare word", () => {
      const board = crowded(".UCKXXXX").with(7, "XXXXLAO.");
      expect(choices(holding(board, "F"), vocabularyOf("fuck foal boat", "fuck boat"))).toEqual(["F88"]);
    });

    it("would sooner spell one than score one", () => {
      const board = crowded(".UCKXXXX").with(7, "XXXXXGA.");
      expect(choices(holding(board, "F"), vocabularyOf("fuck"))).toEqual(["F88"]);
    });

    it("plays one when there is no other move", () => {
      const board = crowded(".UCKXXXX").with(7, "XXXXXXXX");
      expect(choices(holding(board, "F"), vocabularyOf("fuck"))).toEqual(["F11"]);
    });
  });

  it.each([
    [".ITLE", "T"],
    [".UCH", "M"],
    [".RAPE", "G"],
  ])("do not keep a hint from an everyday word that holds one: %s", (row, letter) => {
    const view = holding(crowded(row.padEnd(8, "X")), letter);
    expect(nameOf(hintLetters(view, vocabularyOf("title much grape"), random).move)).toBe(`${letter}11`);
  });

  it.each([
    ["missed", ["FUUUUUU", "IIIIIII"], ".UCK", { letter: "U", x: 8, y: 8 }],
    ["left open", ["UUUUUUU", "FIIIIII"], ".UCK", { letter: "U", x: 8, y: 8 }],
    ["blocked", ["UUUUUUU", "FIIIIII"], ".UCK", { letter: "U", x: 1, y: 1 }],
    ["set up", ["FKUUUUU", "IIIIIII"], ".UC", { letter: "K", x: 4, y: 1 }],
  ])("are not named by a review as %s", (_, racks, row, move) => {
    const play = { seat: 0, score: 0, words: [], ...move };
    const step = judgeLetter(viewAt(boardOf(row), racks), play, vocabularyOf("fuck"), random);
    expect(JSON.stringify(step)).not.toContain("FUCK");
  });

  it("are no mistake for a person to score", () => {
    const play = {
      seat: 0,
      letter: "F",
      x: 1,
      y: 1,
      score: 13,
      words: [{ word: "FUCK", direction: "right", score: 13 }],
    };
    expect(judgeLetter(holding(boardOf(".UCK"), "FD"), play, vocabularyOf("fuck duck"), random).cost).toBe(0);
  });
});
