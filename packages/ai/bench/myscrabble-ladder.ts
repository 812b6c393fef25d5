/*
 * MyScrabble's ladder under `double` rules: each level against the one below, two models of a person against the
 * levels, and each level against itself for the first seat's share. It takes the games of each match, 1,000 if left
 * out, then a seed, and then a pattern for the matches to play.
 */
import {
  createMyScrabble,
  createRandom,
  deriveSeed,
  ENGLISH_TILES,
  LEVELS,
  type LettersMove,
  type Level,
  type MyScrabbleView,
  moveOfLetters,
  other,
  perSeat,
  type Random,
  type Seat,
  totalScore,
  turnsOf,
  unwrap,
} from "@gridplay/core";
import { playGame } from "../src/arena.ts";
import { coachTurn } from "../src/myscrabble/coach.ts";
import { casualTurn, chooseLetters } from "../src/myscrabble/moves.ts";
import { builtInVocabulary } from "../src/myscrabble/testing.ts";
import { knownWords } from "../src/myscrabble/vocabulary.ts";

const [games = "1000", seed = "ladder", pattern = ""] = process.argv.slice(2);
const vocabulary = await builtInVocabulary();
const wordList = {
  id: "built-in",
  name: "built-in",
  language: "en",
  tiles: ENGLISH_TILES,
  words: () => [],
  has: (word: string) => vocabulary.words.has(word),
};

/** Each takes the most points among the words that it notices, and never looks at the other rack. */
const PEOPLE = {
  beginner: { words: knownWords(vocabulary, "common"), attention: 0.3, most: Infinity },
  scorer: { words: knownWords(vocabulary, "everyday"), attention: 1, most: Infinity },
};

type Side = Level | keyof typeof PEOPLE;

const MATCHES: readonly (readonly [player: Side, vs: Side])[] = [
  ["normal", "easy"],
  ["hard", "normal"],
  ["expert", "hard"],
  ["beginner", "easy"],
  ...LEVELS.map((level) => ["scorer", level] as const),
  ...LEVELS.map((level) => [level, level] as const),
];

function moveOf(side: Side, view: MyScrabbleView, random: Random): LettersMove {
  if (side !== "beginner" && side !== "scorer") return chooseLetters(view, side, vocabulary, random);
  return moveOfLetters(casualTurn(view, PEOPLE[side].words, PEOPLE[side], random));
}

function mean(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}

function percent(figures: readonly number[]): string {
  return `${(100 * mean(figures)).toFixed(1)}%`;
}

function p99(figures: readonly number[]): string {
  return (figures.toSorted((a, b) => a - b)[Math.floor(0.99 * figures.length)] ?? 0).toFixed(1);
}

/** Two games share each start, with the seats swapped. A side that plays itself has a new start each time, and seat 0. */
async function playMatch(player: Side, vs: Side): Promise<Record<string, string>> {
  const [wins, inReach, clock, processor]: [number[], number[], number[], number[]] = [[], [], [], []];
  const [points, scoring] = [perSeat((): number[] => []), perSeat((): number[] => [])];
  for (let index = 0; index < Number(games); index++) {
    const seat: Seat = player === vs || index % 2 === 0 ? 0 : 1;
    const start = deriveSeed(seed, "game", player === vs ? index : Math.floor(index / 2));
    const opening = unwrap(createMyScrabble({ rules: "double" }, { seed: start, seeded: true }, wordList));
    const choose = (view: MyScrabbleView): LettersMove => {
      const random = createRandom(start, "move", view.moves.length);
      if (view.seat !== seat) return moveOf(vs, view, random);
      const [began, used] = [performance.now(), process.cpuUsage()];
      const move = moveOf(player, view, random);
      const { user, system } = process.cpuUsage(used);
      clock.push(performance.now() - began);
      processor.push((user + system) / 1000);
      inReach.push(Number(coachTurn(view, vocabulary).wordsWithinReach > 0));
      return move;
    };
    const { end } = await playGame<"myscrabble">(opening, [choose, choose], { lexicon: wordList });
    wins.push(end.winner === null ? 0.5 : Number(end.winner === seat));
    points[0].push(end.scores[seat]);
    points[1].push(end.scores[other(seat)]);
    for (const turn of turnsOf(end))
      scoring[turn[0]?.seat === seat ? 0 : 1].push(Number(totalScore(turn) > 0));
  }
  const error = Math.sqrt((mean(wins.map((win) => win ** 2)) - mean(wins) ** 2) / wins.length);
  return {
    wins: `${percent(wins)} ± ${(100 * error).toFixed(1)}`,
    points: points.map((side) => mean(side).toFixed(0)).join(" to "),
    "turns that score": scoring.map(percent).join(" and "),
    "word in reach": percent(inReach),
    "p99 ms, clock": p99(clock),
    "p99 ms, processor": p99(processor),
  };
}

const results: Record<string, Record<string, string>> = {};
for (const [player, vs] of MATCHES) {
  const name = `${player} against ${vs}`;
  if (new RegExp(pattern).test(name)) results[name] = await playMatch(player, vs);
}
console.table(results);
