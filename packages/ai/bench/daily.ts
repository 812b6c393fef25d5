/* A year of daily puzzles, and as many from ten words: whether each keeps its promises, and how long it takes to make. It fails if one does not. */
import {
  addDays,
  createRandom,
  deriveSeed,
  ENGLISH_TILES,
  type Play,
  totalScore,
  unwrap,
  type WordPuzzle,
} from "@gridplay/core";
import { isRude } from "@gridplay/dictionary";
import { makeFleetPuzzle } from "../src/battleship/puzzle.ts";
import { fixedWords } from "../src/myscrabble/puzzle/best-line.ts";
import { makeWordPuzzle } from "../src/myscrabble/puzzle/make.ts";
import { makePuzzleOfWords } from "../src/myscrabble/puzzle/own.ts";
import { greedyByTheRules } from "../src/myscrabble/puzzle/testing.ts";
import { builtInVocabulary } from "../src/myscrabble/testing.ts";

const DAYS = Array.from({ length: 365 }, (_, index) => addDays("2026-12-25", index));
/** Hashes of those days' word puzzles and fleets, which no version may change. */
const PINNED = ["79a48836c426c729b80c5c70cdf32d8a", "af5de9eb77443e8c10eac5f161e3527e"];

const vocabulary = await builtInVocabulary();
const { words, everyday, common } = fixedWords(vocabulary);

function timed<Made>(make: () => Made): Made & { readonly time: number } {
  const start = process.cpuUsage();
  const made = make();
  const { user, system } = process.cpuUsage(start);
  return { ...made, time: Math.round((user + system) / 1000) };
}

function spread(figures: readonly number[]): { least: number; median: number; most: number } {
  const sorted = figures.toSorted((a, b) => a - b);
  return { least: sorted[0] ?? 0, median: sorted[sorted.length >> 1] ?? 0, most: sorted.at(-1) ?? 0 };
}

/** Greed in all words, in everyday words only, and in a game that knows no others. */
function leadOverGreed({ board, rack, par }: WordPuzzle): number {
  const inAll = greedyByTheRules(board, rack, words);
  return (
    par -
    Math.max(inAll, greedyByTheRules(board, rack, words, everyday), greedyByTheRules(board, rack, everyday))
  );
}

const wordsOf = (line: readonly Play[]): string[] =>
  line.flatMap((play) => play.words.map(({ word }) => word));

const boards = DAYS.map((day) => timed(() => makeWordPuzzle(day, vocabulary)));
const familiarWords = [...everyday.words()];
const ownPuzzles = DAYS.map((seed) => {
  const random = createRandom(seed);
  const list = new Set<string>();
  while (list.size < 10) list.add(random.pick(familiarWords));
  return timed(() => unwrap(makePuzzleOfWords([...list], ENGLISH_TILES, seed)));
});
const fleets = DAYS.map((day) => timed(() => makeFleetPuzzle(day)));
const scoring = spread(boards.map(({ line }) => line.filter(({ score }) => score > 0).length));
const lead = spread(boards.map(leadOverGreed));
const parWords = boards.flatMap(({ line }) => wordsOf(line));

console.table({
  "MyScrabble: par": spread(boards.map(({ line }) => totalScore(line))),
  "MyScrabble: moves that score": scoring,
  "MyScrabble: par less the greedy line": lead,
  "MyScrabble: ms to make": spread(boards.map(({ time }) => time)),
  "Ten random words: hidden": spread(ownPuzzles.map(({ line }) => new Set(wordsOf(line)).size)),
  "Ten random words: ms to make": spread(ownPuzzles.map(({ time }) => time)),
  "Battleship: par": spread(fleets.map(({ par }) => par)),
  "Battleship: ms to make": spread(fleets.map(({ time }) => time)),
});
const familiar = parWords.filter((word) => common.has(word)).length;
console.log(
  `Par's lines have ${parWords.length} words, ${new Set(parWords).size} different, ${familiar} common.`,
);
if (scoring.least < 4 || lead.least <= 0 || !parWords.every((word) => everyday.has(word) && !isRude(word)))
  throw new Error("A word puzzle breaks a promise.");
const hashes = [boards, fleets].map((year) =>
  deriveSeed(JSON.stringify(year.map(({ time: _time, ...puzzle }) => puzzle))),
);
if (String(hashes) !== String(PINNED)) throw new Error("Some day's puzzle has changed.");
