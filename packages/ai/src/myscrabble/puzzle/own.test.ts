import { ENGLISH_TILES, emptySquares, unwrap, withLetter, wordsFrom } from "@gridplay/core";
import { isRude, parseDictionary, Trie } from "@gridplay/dictionary/base";
import { describe, expect, it } from "vitest";
import { boardOf } from "../testing.ts";
import { ungraded } from "../vocabulary.ts";
import { ownLine } from "./best-line.ts";
import { makePuzzleOfWords } from "./own.ts";
import { takenSquares } from "./plant.ts";

const WEATHER = "cloud storm thunder drizzle frost breeze hail sleet rainbow mist";

const listOf = (text, language = "en") => parseDictionary(text.replaceAll(" ", "\n"), "list", { language });
const make = (list, seed = "seed") => makePuzzleOfWords([...list.words()], list.tiles, seed);
const wordsOf = (line) => line.flatMap((play) => play.words.map(({ word }) => word));

describe.each([
  ["ten words", listOf(WEATHER)],
  ["five words", listOf("cloud storm thunder hail mist")],
  ["short words", listOf("cake fish jump milk bird tree rain book duck frog")],
  [
    "long words",
    listOf("elephant mountain triangle hospital dinosaur umbrella sandwich computer football daughter"),
  ],
  ["words with one initial", listOf("seal shark snail spider squid stork swan sheep skunk sloth")],
  ["German words", listOf("käse brötchen gemüse apfel möhre kuchen suppe würste birne nudel", "de")],
  ["Russian words", listOf("ёжик кошка собака лошадь медведь заяц волк белка корова мышь", "ru")],
])("a puzzle from %s", (_, list) => {
  const { board, rack, line, words } = unwrap(make(list));

  it("has five of them or more in a line that plays the whole rack by the rules", () => {
    let position = board;
    for (const play of line) {
      expect(emptySquares(position)).toContainEqual({ x: play.x, y: play.y });
      expect(wordsFrom(position, play, play.letter, list, list.tiles)).toEqual(play.words);
      position = withLetter(position, play, play.letter);
    }
    const found = [...new Set(wordsOf(line))];
    expect(line.map(({ letter }) => letter).sort()).toEqual([...rack]);
    expect(rack).toHaveLength(7);
    expect(found.length).toBeGreaterThanOrEqual(5);
    expect(words.slice(0, found.length)).toEqual(found);
  });

  it("is not bare, and hides a word behind a letter that only prepares it", () => {
    expect(takenSquares(board).length).toBeGreaterThanOrEqual(17);
    expect(line.some(({ score }) => score === 0)).toBe(true);
  });
});

it("gives the same puzzle for a seed, and another for another", () => {
  const list = listOf(WEATHER);
  const [first, again, other] = ["a", "a", "b"].map((seed) => unwrap(make(list, seed)));
  expect(again).toEqual(first);
  expect(other.board).not.toEqual(first.board);
});

it("carries the other words that its board and rack can make, and no more", () => {
  const list = listOf("light night right sight might fight tight quizzed");
  const { rack, words } = unwrap(make(list));
  const rhymes = [...list.words()].filter((word) => word.endsWith("IGHT") && rack.includes(word[0]));
  expect(words).toEqual(expect.arrayContaining(rhymes));
  const { line, words: carried } = unwrap(make(listOf(`${WEATHER} quizzed jukebox`)));
  expect(carried.filter((word) => /[QJ]/.test(word) && !wordsOf(line).includes(word))).toEqual([]);
});

it("uses words that hold a rude one, but leaves none in plain sight where a first letter is missing", () => {
  const { board, line } = unwrap(make(listOf("grape essay knob class shell")));
  const columns = board.map((_, x) => board.map((row) => row[x]).join(""));
  const runs = [...board, ...columns].flatMap((text) => text.split("."));
  expect(new Set(wordsOf(line)).size).toBe(5);
  expect(
    runs.flatMap((run) => [run, [...run].reverse().join("")]).filter((run) => run !== "BONK" && isRude(run)),
  ).toEqual([]);
});

it("advises a word that is ready before a letter that prepares, and any word of the list", () => {
  const vocabulary = ungraded(Trie.fromWords(["QUIZ", "HELL"]), ENGLISH_TILES);
  const line = ownLine(boardOf(".U.Z", "", ".ELL"), "HIQ", vocabulary);
  expect(line.map(({ letter }) => letter).join("")).toBe("HIQ");
  expect(wordsOf(line)).toEqual(["HELL", "QUIZ"]);
});

it.each([
  [
    "cat hail mist thunderstorm",
    "needs 5 words of 4 to 8 letters, and this list has 2: HAIL and MIST. Add at least 3 more.",
  ],
  [
    "play plays work works read reads",
    "none is the start of another, and this list has 3. Add at least 2 more.",
  ],
])("says what the list %j lacks", (text, lack) => {
  expect(make(listOf(text))).toMatchObject({ ok: false, message: expect.stringContaining(lack) });
});
