import {
  createMyScrabble,
  ENGLISH_TILES,
  hintedLetters,
  LEVELS,
  totalScore,
  unwrap,
  viewOf,
} from "@gridplay/core";
import { Trie } from "@gridplay/dictionary";
import { describe, expect, it } from "vitest";
import { playGame } from "../arena.ts";
import { createComputer } from "../create-computer.ts";
import { boardOf, builtInVocabulary, newGame, wideVocabulary } from "./testing.ts";
import { gentleWords } from "./vocabulary.ts";
import { wordsOfGame } from "./word-sources.ts";

const builtIn = await builtInVocabulary();
const wide = wideVocabulary(builtIn);

const sourcesOf = (words) => ({ builtIn: async () => builtIn, ownList: async () => words });
const computerOf = (words) =>
  createComputer(
    async () => builtIn,
    async () => words,
  );

/** A view of a game with a list of one's own, in which any letter may be played. */
function viewIn(language, board, tiles = ENGLISH_TILES) {
  const game = newGame({ board, rack: false }, "test", tiles);
  return viewOf({ ...game, wordList: { id: "own", name: "own", language } }, 0);
}

describe("a list of one's own", () => {
  const general = Trie.fromWords([...builtIn.common.words(), "ZOAT"]).without(["BOAT"]);
  const subject = Trie.fromWords(["BOAT", "ZOAT"]);

  it.each([
    ["general English", "en", general, "C", "With a rare word you could score 13."],
    ["general English in an old save", undefined, general, "C", "With a rare word you could score 13."],
    ["the English of one subject", "en", subject, "Z", ""],
    ["another language, whatever it shares with English", "nl", general, "Z", ""],
  ])("has rare words only if it is general English: %s", async (_, language, words, letter, reason) => {
    const view = viewIn(language, [".OATXXXX", ...Array(7).fill("XXXXXXXX")]);
    const hint = await computerOf(words).hint(view, "seed");
    expect([hint.move.letter, hint.reason]).toEqual([letter, reason]);
  });

  it("in another language needs none of the built-in lists", async () => {
    const computer = createComputer(
      () => Promise.reject(new Error("offline")),
      async () => subject,
    );
    expect((await computer.coach(viewIn("de", boardOf(".OAT")))).wordsWithinReach).toBe(2);
  });

  it("is valued by each game's own tiles", async () => {
    const computer = computerOf(subject);
    const dearB = ENGLISH_TILES.map((tile) => ({ ...tile, value: tile.letter === "B" ? 10 : 1 }));
    const views = [ENGLISH_TILES, dearB].map((tiles) => viewIn("und", boardOf(".OAT"), tiles));
    const moves = await Promise.all(views.map((view) => computer.move(view, "normal", "seed")));
    expect(moves.map(({ letter }) => letter)).toEqual(["Z", "B"]);
  });
});

describe("the gentle levels' share of a list", () => {
  async function knownOf(words, level) {
    const vocabulary = await wordsOfGame(viewIn("und", boardOf()), sourcesOf(words));
    const { known } = gentleWords(vocabulary, level);
    return [...words.words()].filter((word) => known.has(word));
  }

  it("falls with a word's length, and normal's takes in easy's", async () => {
    const [easy, normal] = [await knownOf(builtIn.words, "easy"), await knownOf(builtIn.words, "normal")];
    const shares = (known) =>
      [4, 6, 8].map((length) => {
        const count = (words) => words.filter((word) => word.length === length).length;
        return count(known) / count([...builtIn.words.words()]);
      });
    const about = (...figures) => figures.map((figure) => expect.closeTo(figure, 1));
    expect([shares(easy), shares(normal)]).toEqual([about(0.2, 0.11, 0.06), about(0.49, 0.28, 0.16)]);
    expect(new Set([...easy, ...normal]).size).toBe(normal.length);
  });

  it("is all of a short list", async () => {
    const words = ["CLOUD", "EROSION", "MOUNTAIN", "RIVER"];
    expect(await knownOf(Trie.fromWords(words), "easy")).toEqual(words);
  });
});

describe("in an alphabet of 52 letters", () => {
  const computer = computerOf(wide.words);
  const list = {
    id: "own",
    name: "own",
    language: "und",
    tiles: wide.tiles,
    words: (longest) => wide.words.words(longest),
  };

  describe.each([
    ["original", false],
    ["double", true],
  ])("under %s rules with racks %s", (rules, rack) => {
    it.each(LEVELS)("%s plays a game by the rules, and scores with late letters", async (level) => {
      const opening = unwrap(createMyScrabble({ rules, rack }, { seed: "wide", seeded: true }, list));
      const { end } = await playGame(opening, [level, "easy"], { lexicon: wide.words, computer });
      const scoring = end.moves.filter(({ seat, score }) => seat === 0 && score > 0);
      expect(scoring.flatMap(({ words }) => words.map(({ word }) => word)).join()).toMatch(/[Ж-ЯЄЇҐ]/);
    });
  });

  describe("a word of the last letters", () => {
    const computer = computerOf(Trie.fromWords(["ҐЇЄЯ"], wide.words.alphabet));
    const view = viewIn("und", boardOf(".ЇЄЯ"), wide.tiles);

    it("is found by a hint, the coach and a review", async () => {
      const idle = { seat: 0, letter: "A", x: 8, y: 8, score: 0, words: [] };
      expect(totalScore(hintedLetters(await computer.hint(view, "seed")))).toBe(29);
      expect((await computer.coach(view)).wordsWithinReach).toBe(1);
      expect((await computer.judgeLetter(view, idle, "seed")).best).toMatchObject({ letter: "Ґ", score: 29 });
    });
  });
});
