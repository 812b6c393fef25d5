import {
  type AnyLevel,
  createRandom,
  type GameName,
  type Hint,
  type Memory,
  type Move,
  type Puzzle,
  type Random,
  type TypeOf,
  type View,
} from "@gridplay/core";
import { hintShot, judgeShot } from "./battleship/coach.ts";
import { chooseBattleshipMove } from "./battleship/moves.ts";
import { learnedFrom } from "./battleship/nemesis/learned.ts";
import { makeFleetPuzzle } from "./battleship/puzzle.ts";
import type { Computer } from "./computer.ts";
import { coachTurn } from "./myscrabble/coach.ts";
import { hintLetters } from "./myscrabble/hints.ts";
import { judgeLetter } from "./myscrabble/judge.ts";
import { chooseLetters } from "./myscrabble/moves.ts";
import { makeWordPuzzle } from "./myscrabble/puzzle/make.ts";
import { makePuzzleOfWords } from "./myscrabble/puzzle/own.ts";
import type { Vocabulary } from "./myscrabble/vocabulary.ts";
import { builtInWords, type WordSources, wordsOfGame } from "./myscrabble/word-sources.ts";

type LoadWords = () => Promise<Vocabulary>;

/** How the computer plays one game. It loads the words only if it needs some. */
interface Strategy<Seen extends View = View> {
  move(
    view: Seen,
    level: Seen["settings"]["opponent"] & AnyLevel,
    random: Random,
    words: LoadWords,
    memory?: Memory,
  ): Promise<Move>;
  hint(view: Seen, random: Random, words: LoadWords): Promise<Hint>;
  puzzle(day: string, words: LoadWords): Promise<Puzzle>;
}

const STRATEGIES: { readonly [Game in GameName]: Strategy<TypeOf<"view", Game>> } = {
  battleship: {
    move: async (view, level, random, _words, memory) => chooseBattleshipMove(view, level, random, memory),
    hint: async (view, random) => hintShot(view, random),
    puzzle: async (day) => makeFleetPuzzle(day),
  },
  myscrabble: {
    move: async (view, level, random, words) => chooseLetters(view, level, await words(), random),
    hint: async (view, random, words) => hintLetters(view, await words(), random),
    puzzle: async (day, words) => makeWordPuzzle(day, await words()),
  },
};

function strategyOf(game: GameName): Strategy {
  return STRATEGIES[game];
}

/**
 * A computer that thinks on the calling thread. It asks for its words only in a game that has some. `ownList` gives the
 * words of a list other than the built-in one by its id, and is needed only where games can have such a list.
 */
export function createComputer(builtIn: WordSources["builtIn"], ownList?: WordSources["ownList"]): Computer {
  const sources = { builtIn, ownList };
  const english: LoadWords = () => builtInWords(sources);
  const wordsFor = (view: View): LoadWords =>
    "wordList" in view ? () => wordsOfGame(view, sources) : english;
  return {
    move: (view, level, seed, memory) =>
      strategyOf(view.game).move(view, level, createRandom(seed), wordsFor(view), memory),
    hint: (view, seed) => strategyOf(view.game).hint(view, createRandom(seed), wordsFor(view)),
    judgeShot: async (view, shot, seed) => judgeShot(view, shot, seed),
    coach: async (view) => coachTurn(view, await wordsFor(view)()),
    judgeLetter: async (view, play, seed, partner) =>
      judgeLetter(view, play, await wordsFor(view)(), createRandom(seed), partner),
    puzzle: (game, day) => strategyOf(game).puzzle(day, english),
    ownPuzzle: async (words, tiles, seed) => makePuzzleOfWords(words, tiles, seed),
    learned: async (memory, letters) => learnedFrom(memory, letters),
  };
}
